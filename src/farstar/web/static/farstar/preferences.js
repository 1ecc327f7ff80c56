// The theme and sound, which each device chooses for itself. It is no module, so that it runs before the first paint.
{
  const prefersLight = matchMedia("(prefers-color-scheme: light)");

  const apply = () => {
    const theme = localStorage.getItem("theme") ?? "device";
    document.documentElement.dataset.theme = theme === "device" ? (prefersLight.matches ? "light" : "dark") : theme;
    // Another tab can change the storage while this one has only half of the form.
    if (document.readyState === "loading") return;
    const form = document.getElementById("preferences");
    form.elements.theme.value = theme;
    form.elements.sound.checked = localStorage.getItem("sound") === "on";
  };

  document.addEventListener("change", ({ target: { form } }) => {
    if (form?.id !== "preferences") return;
    localStorage.setItem("theme", form.elements.theme.value);
    localStorage.setItem("sound", form.elements.sound.checked ? "on" : "off");
    apply();
  });
  prefersLight.addEventListener("change", apply);
  addEventListener("storage", apply);
  document.addEventListener("DOMContentLoaded", apply);
  apply();
}
