// Which cells match the URL, and the controls that change it.

const MENUS = {
  dtype: dtypes.map((dtype) => dtype.name),
  target: targets.map((target) => target.name),
  family: [...new Set(present(ops.map((op) => op.family)))].sort(),
};

/** Sets `matches` on every cell. Returns what each status would match, for the chips. */
function applyFilters(belongs) {
  const now = route();
  const allowed = (key) => {
    const values = now.getAll(key);
    return (value) => !values.length || values.includes(value);
  };
  const [status, dtype, target, family] = ["status", "dtype", "target", "family"].map(allowed);
  const search = parseSearch(now.get("q") ?? "");
  const [onlyNew, onlyDisagreeing] = [now.has("new"), now.has("disagree")];
  // A target on which nothing ran would be rows and rows of question marks: it shows only when asked for.
  const searchesIdle = search.targets.size > 0 && [...search.targets].every((each) => each.idle);
  const showsIdle = searchesIdle || onlyNew || now.has("target") || now.getAll("status").includes("not_run");

  const counts = {};
  for (const cell of cells) {
    const { state, also, changes } = cell.facts;
    const wanted =
      belongs(cell.facts) &&
      search.test(cell) &&
      dtype(cell.dtype.name) &&
      target(cell.target.name) &&
      family(cell.op.family) &&
      (!onlyNew || Boolean(changes)) &&
      (!onlyDisagreeing || disagrees(cell));
    cell.matches =
      wanted && (showsIdle || !cell.target.idle) && (status(state) || Boolean(also?.some(status)));
    if (!wanted) continue;
    counts[state] = (counts[state] ?? 0) + 1;
    also?.forEach((each) => (counts[each] = (counts[each] ?? 0) + 1));
  }
  return counts;
}

function toggle(key, value) {
  const values = route().getAll(key);
  go({ [key]: values.includes(value) ? values.filter((each) => each !== value) : [...values, value] });
}

function setUpFilters() {
  for (const chip of $$("[data-status]")) chip.onclick = () => toggle("status", chip.dataset.status);
  for (const button of $$("[data-switch]")) button.onclick = () => toggle(button.dataset.switch, "1");
  for (const menu of $$("[data-menu]")) {
    const key = menu.dataset.menu;
    const option = (value) =>
      h("label", {}, h("input", { type: "checkbox", value, onchange: () => toggle(key, value) }), value);
    menu.querySelector(".options").append(...MENUS[key].map(option));
    menu.hidden = !MENUS[key].length;
  }
  const closeOtherMenus = (event) =>
    $$(".menu[open]").forEach((menu) => (menu.open = menu.contains(event.target)));
  addEventListener("click", closeOtherMenus);
  addEventListener("focusin", closeOtherMenus);
  $("#clear").onclick = () => go(Object.fromEntries(FILTER_KEYS.map((key) => [key, null])));
  $("#search").oninput = (event) => {
    const filtered = currentView() in BELONGS;
    go({ view: filtered ? currentView() : "matrix", q: event.target.value }, { replace: filtered });
  };
}

function showFilters(counts, belongs) {
  const now = route();
  for (const chip of $$("[data-status]")) {
    const { status } = chip.dataset;
    const pressed = now.getAll("status").includes(status);
    chip.hidden =
      !pressed &&
      !facts.some((each) => belongs(each) && (each.state === status || each.also?.includes(status)));
    chip.setAttribute("aria-pressed", pressed);
    chip.querySelector(".count").textContent = (counts[status] ?? 0).toLocaleString("en");
  }
  for (const button of $$("[data-switch]"))
    button.setAttribute("aria-pressed", now.has(button.dataset.switch));
  for (const menu of $$("[data-menu]")) {
    const key = menu.dataset.menu;
    const values = now.getAll(key);
    const summary = menu.querySelector("summary");
    summary.textContent = values.length > 1 ? `${key}: ${values.length} chosen` : [key, ...values].join(": ");
    summary.classList.toggle("chosen", values.length > 0);
    for (const box of menu.querySelectorAll("input")) box.checked = values.includes(box.value);
  }
  $("#clear").disabled = !FILTER_KEYS.some((key) => now.has(key));
}
