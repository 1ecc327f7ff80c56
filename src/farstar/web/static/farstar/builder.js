// A builder's choices are kept in its address, so that a reload or a bookmark brings the design back.
const choices = document.getElementById("choices");

choices.addEventListener("input", () => history.replaceState(null, "", `?${new URLSearchParams(new FormData(choices))}`));
