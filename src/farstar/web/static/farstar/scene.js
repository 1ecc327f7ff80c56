// A phone has room for the map or for the scene's text. One button swaps them, and lights up when there is news.
const [toggle, story] = ["scene-toggle", "story"].map((id) => document.getElementById(id));
const words = () => [...story.querySelectorAll(".words")].map((part) => part.textContent).join();
const placeName = () => story.querySelector(".words h2")?.textContent;
let read = words();
let place = placeName();

function show(open) {
  if (open) read = words();
  // A new place is read from the top.
  if (place !== placeName()) story.parentElement.scrollTop = 0;
  place = placeName();
  const news = words() !== read;
  toggle.ariaExpanded = open;
  toggle.classList.toggle("primary", news);
  toggle.textContent = open ? "Show the map" : [news ? "New in the scene" : "Read the scene", place].filter(Boolean).join(": ");
}

toggle.addEventListener("click", () => show(toggle.ariaExpanded !== "true"));
story.addEventListener("htmx:afterSwap", () => show(toggle.ariaExpanded === "true"));
show(toggle.ariaExpanded === "true");
