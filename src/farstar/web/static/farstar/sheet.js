// The tabs of a sheet on a phone. The chosen part is kept in the address, so a reload or Back returns to it.
const sheet = document.getElementById("sheet");
// The width at which sheet.css shows one part at a time.
const narrow = matchMedia("(max-width: 46rem)");
const tabs = () => [...sheet.querySelectorAll("[role=tab]")];
const named = () => tabs().find((tab) => `#${tab.value}` === location.hash)?.value;
let chosen = named() ?? tabs()[0].value;

function mark() {
  sheet.dataset.showing = chosen;
  for (const tab of tabs()) {
    tab.setAttribute("aria-selected", tab.value === chosen);
    tab.tabIndex = tab.value === chosen ? 0 : -1;
    document.getElementById(`part-${tab.value}`).setAttribute("role", narrow.matches ? "tabpanel" : "group");
  }
}

function choose(tab) {
  chosen = tab.value;
  history.replaceState(null, "", `#${chosen}`);
  mark();
  tab.focus({ preventScroll: true });
  // From far down one part, the next opens at its top.
  const above = sheet.querySelector(".who").getBoundingClientRect().bottom;
  if (above < 0) scrollBy({ top: above, behavior: "instant" });
}

// The server draws the tabs afresh with each change to the character, and each new set is marked as it arrives.
customElements.define("sheet-tabs", class extends HTMLElement {
  connectedCallback() {
    // The parts follow the tabs, and are there by then.
    queueMicrotask(mark);
    this.onclick = ({ target }) => target.matches("[role=tab]") && choose(target);
    this.onkeydown = (event) => {
      const here = tabs().indexOf(event.target);
      const place = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
      if (place === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(tabs().at(place % tabs().length));
    };
  }
});

narrow.addEventListener("change", mark);
addEventListener("hashchange", () => {
  chosen = named() ?? chosen;
  mark();
});
