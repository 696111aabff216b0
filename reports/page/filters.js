// Which cells match the URL, and the controls that change it.

const MENUS = {
  dtype: dtypes.map((dtype) => dtype.name),
  target: targets.map((target) => target.name),
  family: [...new Set(present(ops.map((op) => op.family)))].sort(),
};

/** Sets `matches` on every cell. Returns what each status would match, for the chips. */
function applyFilters() {
  const now = route();
  const allowed = (key) => {
    const values = now.getAll(key);
    return (value) => !values.length || values.includes(value);
  };
  const [status, dtype, target, family] = ["status", "dtype", "target", "family"].map(allowed);
  const search = parseSearch(now.get("q") ?? "");
  const [onlyNew, onlyDisagreeing] = [now.has("new"), now.has("disagree")];
  // A target on which nothing ran would be rows and rows of question marks: it shows only when asked for.
  const asksForIdle = onlyNew || now.has("target") || now.getAll("status").includes("not_run");
  const shown = targets.map((each) => !each.idle || asksForIdle || (search.targets.has(each) && [...search.targets].every((other) => other.idle)));

  const counts = {};
  for (const cell of cells) {
    const { state, also, changes } = cell.facts;
    const wanted =
      search.test(cell) &&
      dtype(cell.dtype.name) &&
      target(cell.target.name) &&
      family(cell.op.family) &&
      (!onlyNew || Boolean(changes)) &&
      (!onlyDisagreeing || disagrees(cell));
    cell.matches = wanted && shown[cell.target.number] && (status(state) || Boolean(also?.some(status)));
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
  for (const chip of $$("[data-status]")) {
    const { status } = chip.dataset;
    chip.onclick = () => toggle("status", status);
    chip.hidden = !facts.some((each) => each.state === status || each.also?.includes(status));
  }
  for (const button of $$("[data-switch]")) button.onclick = () => toggle(button.dataset.switch, "1");
  for (const menu of $$("[data-menu]")) {
    const key = menu.dataset.menu;
    const option = (value) => h("label", {}, h("input", { type: "checkbox", value, onchange: () => toggle(key, value) }), value);
    menu.querySelector(".options").append(...MENUS[key].map(option));
    menu.hidden = !MENUS[key].length;
  }
  for (const type of ["click", "focusin"]) {
    addEventListener(type, (event) => $$(".menu[open]").forEach((menu) => (menu.open = menu.contains(event.target) || (type === "focusin" && event.target.contains(menu)))));
  }
  $("#clear").onclick = () => go(Object.fromEntries(FILTER_KEYS.map((key) => [key, null])));
  $("#search").oninput = (event) => {
    const filtered = FILTERED_VIEWS.includes(currentView());
    go({ view: filtered ? currentView() : "matrix", q: event.target.value }, { replace: filtered });
  };
}

function showFilters(counts) {
  const now = route();
  for (const chip of $$("[data-status]")) {
    chip.setAttribute("aria-pressed", now.getAll("status").includes(chip.dataset.status));
    chip.querySelector(".count").textContent = (counts[chip.dataset.status] ?? 0).toLocaleString("en");
  }
  for (const button of $$("[data-switch]")) button.setAttribute("aria-pressed", now.has(button.dataset.switch));
  for (const menu of $$("[data-menu]")) {
    const key = menu.dataset.menu;
    const values = now.getAll(key);
    const summary = menu.querySelector("summary");
    summary.textContent = values.length > 1 ? `${key}: ${values.length} chosen` : [key, ...values].join(": ");
    summary.classList.toggle("chosen", values.length > 0);
    for (const box of menu.querySelectorAll("input")) box.checked = values.includes(box.value);
  }
  $("#clear").disabled = !FILTER_KEYS.some((key) => now.has(key));
  $("#search").value = now.get("q") ?? "";
}
