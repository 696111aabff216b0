// Draws what the URL asks for, and handles the keys and clicks that concern the whole page.

let drawn = {};

function render() {
  const view = currentView();
  const wanted = { view: hrefWith({ cell: null }), cell: route().get("cell") };
  if (wanted.view !== drawn.view) showView(view);
  if (wanted.cell !== drawn.cell) showPanel(wanted.cell);
  else grid.select(grid.selected);
  drawn = wanted;
}

function showView(view) {
  const filtered = view in BELONGS;
  for (const element of $$("[data-view]")) element.hidden = !element.dataset.view.split(" ").includes(view);
  for (const tab of $$("[data-tab]")) {
    tab.href = hrefWith({ view: tab.dataset.tab, cell: null });
    tab.ariaCurrent = tab.dataset.tab === view ? "page" : null;
  }
  $("#filters").hidden = $("#legend").hidden = !filtered;
  $("#search").value = route().get("q") ?? "";
  const count = filtered ? showCells(view) : null;
  $("#matches").value = filtered ? counted(count, "cell") : "";
  $("#empty").hidden = count !== 0;
}

function onKey(event) {
  const search = $("#search");
  const menu = $(".menu[open]");
  if (event.key === "/" && event.target !== search && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    search.select();
    search.focus();
  } else if (event.key === "Escape" && menu) {
    menu.open = false;
    menu.firstChild.focus();
  } else if (event.key === "Escape" && event.target !== search && route().has("cell")) {
    go({ cell: null });
  } else if (event.target === search && (event.key === "Enter" || event.key === "ArrowDown")) {
    event.preventDefault();
    (currentView() === "list" ? $("#list a") : grid.element)?.focus();
  }
}

/** A link to a cell opens it beside the present view, whatever the filters have become since it was drawn. */
function onClick(event) {
  const link = event.target.closest("a[data-cell]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go({ cell: link.dataset.cell });
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
}

setUpFilters();
$("#theme").onclick = switchTheme;
addEventListener("keydown", onKey);
addEventListener("click", onClick);
addEventListener("resize", keepFocusInView);
addEventListener("hashchange", render);
render();
