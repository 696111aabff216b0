// The view, the filters and the open cell live in the URL's fragment, and nowhere else.

const FILTER_KEYS = ["q", "status", "dtype", "target", "family", "new", "disagree"];

const route = () => new URLSearchParams(location.hash.slice(1));

function currentView() {
  const wanted = route().get("view");
  return $$("[data-tab]").some((tab) => tab.dataset.tab === wanted) ? wanted : "overview";
}

/** The present fragment with some keys changed. An empty value removes its key. */
function hrefWith(changes) {
  const next = route();
  for (const [key, values] of Object.entries(changes)) {
    next.delete(key);
    for (const value of present([values])) next.append(key, value);
  }
  // Left unescaped, so that a cell's id can be read in the address bar.
  return `#${next.toString().replace(/%3A|%5B|%5D/g, decodeURIComponent)}`;
}

/** `replace` keeps small steps, such as keystrokes, out of the browser's history. */
function go(changes, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", hrefWith(changes));
  render();
}
