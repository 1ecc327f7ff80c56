// A phone has room for the map or for the scene's text. One button swaps them, and lights up when there is news.
const [toggle, story] = ["scene-toggle", "story"].map((id) => document.getElementById(id));
const words = () => [...story.querySelectorAll(".words")].map((part) => part.textContent).join();
let read = words();

function show(open) {
  if (open) read = words();
  const place = story.querySelector(".words h2")?.textContent;
  const news = words() !== read;
  toggle.ariaExpanded = open;
  toggle.classList.toggle("primary", news);
  toggle.textContent = open ? "Show the map" : [news ? "New in the scene" : "Read the scene", place].filter(Boolean).join(": ");
}

toggle.addEventListener("click", () => show(toggle.ariaExpanded !== "true"));
story.addEventListener("htmx:afterSwap", () => show(toggle.ariaExpanded === "true"));
show(toggle.ariaExpanded === "true");
