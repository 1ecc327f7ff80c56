// What every page of a table shows above its own content: the picture on show, and "Previously".
// Each device remembers what it has closed. Neither takes the focus, since someone may be typing.

customElements.define("picture-on-show", class extends HTMLElement {
  connectedCallback() {
    this.draw();
    this.onclick = ({ target }) => {
      if (target.closest("[data-open]")) this.set(true, "[data-close]");
      else if (target.matches("[data-close], .on-show")) this.set(false, "[data-open]");
    };
  }

  get open() {
    return localStorage.getItem(this.dataset.key) !== this.dataset.showing;
  }

  set(open, focused) {
    localStorage.setItem(this.dataset.key, open ? "" : this.dataset.showing);
    this.draw();
    if (focused) this.querySelector(focused).focus({ preventScroll: true });
  }

  draw() {
    this.querySelector(".on-show").hidden = !this.open;
    this.querySelector(".still-on-show").hidden = this.open;
  }
});

document.addEventListener("keydown", (event) => {
  const picture = document.querySelector("picture-on-show");
  if (event.key !== "Escape" || !picture?.open || document.querySelector("dialog[open]")) return;
  // On the map, the same key would also call off a move.
  event.stopPropagation();
  picture.set(false);
}, true);

// The last reply, so that a panel that is redrawn does not blink while it asks again.
let previously = "";

customElements.define("previous-evening", class extends HTMLElement {
  connectedCallback() {
    this.innerHTML = previously;
    this.load();
    this.onclick = ({ target }) => {
      if (!target.matches("[data-close]")) return;
      localStorage.setItem(this.dataset.key, this.firstElementChild.dataset.start);
      this.innerHTML = previously = "";
    };
  }

  async load() {
    const read = () => localStorage.getItem(this.dataset.key) ?? "";
    const asked = read();
    // If the server is out of reach, the lamp says so already.
    const html = await fetch(`${this.dataset.from}&read=${asked}`).then((reply) => (reply.ok ? reply.text() : null)).catch(() => null);
    if (html !== null && html !== previously && this.isConnected && asked === read()) this.innerHTML = previously = html;
  }
});

// A page may be left open from one evening to the next.
document.addEventListener("visibilitychange", () => document.hidden || document.querySelector("previous-evening")?.load());

customElements.define("real-date", class extends HTMLElement {
  connectedCallback() {
    this.textContent = new Date(this.getAttribute("at")).toLocaleDateString([], { dateStyle: "long" });
  }
});
