// Choosing a place on the star map. The server draws the map and the card again for each choice.
const voyage = document.getElementById("voyage");
const sky = () => [...voyage.querySelectorAll(".sky")].find((one) => one.offsetParent);
let scrolled;
let chose = false;

function choose() {
  chose = true;
  // In the address too, so that a reload keeps the choice.
  const address = new URL(location);
  for (const [name, value] of new FormData(document.getElementById("choice"))) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  history.replaceState(null, "", address);
  htmx.trigger(voyage, "farstar:choose");
}

// A crowded map scrolls inside its frame.
function centre() {
  const star = sky()?.querySelector(".chosen") ?? sky()?.querySelector(".party");
  if (!star) return;
  const [frame, box] = [sky().getBoundingClientRect(), star.getBoundingClientRect()];
  if (box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom) return;
  sky().scrollBy(box.left + box.width / 2 - frame.left - frame.width / 2, box.top + box.height / 2 - frame.top - frame.height / 2);
}

voyage.addEventListener("change", choose);
voyage.addEventListener("click", (event) => {
  const place = event.target.closest("[data-place]");
  if (!place) return;
  event.preventDefault();
  document.getElementById("choice-to").value = place.dataset.place;
  choose();
});
voyage.addEventListener("htmx:beforeSwap", ({ target }) => {
  if (target === voyage) scrolled = sky() && { left: sky().scrollLeft, top: sky().scrollTop };
});
voyage.addEventListener("htmx:afterSwap", () => {
  if (scrolled) sky()?.scrollTo(scrolled);
  if (!chose) return;
  chose = false;
  centre();
  // On a phone the card is under the map.
  (voyage.querySelector(".way .big") ?? voyage.querySelector(".world header"))?.scrollIntoView({ block: "nearest" });
});
centre();
