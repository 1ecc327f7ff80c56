// Runs before a page's own scripts, and reports what goes wrong in them.
{
  const report = (text) => navigator.sendBeacon("/lookout", `${location.pathname}: ${text}`);
  const said = console.error;
  addEventListener("error", (event) => {
    report(event.message ? `${event.message} (${event.filename}:${event.lineno})` : `Did not load: ${event.target.outerHTML}`);
  }, true);
  addEventListener("unhandledrejection", ({ reason }) => report(`Unhandled: ${reason}`));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => report(`Breach of ${violatedDirective}`));
  console.error = (...parts) => {
    report(parts.join(" "));
    said(...parts);
  };
}
