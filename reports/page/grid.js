// A table with sticky headers: ops, each with a few rows. Only the ops near the screen are in the
// document, so the time to draw it does not grow with the run.

const GROUP_PADDING = 9;
const OVERSCAN = 300;

const ruler = document.createElement("canvas").getContext("2d");

/** The width in pixels of the longest name. */
function widest(named, font) {
  ruler.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
  return Math.ceil([...named].reduce((most, { name }) => Math.max(most, ruler.measureText(name).width), 36));
}

class Grid {
  /** `shape` says what rows and columns are, and how a cell is drawn: see views.js. */
  shape = null;
  groups = [];
  rows = [];
  columns = [];
  drawn = new Map();
  cursor = null;
  selected = null;

  constructor(element) {
    this.element = element;
    element.onscroll = () => this.draw();
    element.onkeydown = (event) => this.press(event);
    element.onfocus = () => element.matches(":focus-visible") && !this.cursor && this.start();
    element.onclick = (event) => {
      const cell = event.target.closest("[role=gridcell]")?.cell;
      if (cell) go({ cell: cellId(cell) });
    };
    new ResizeObserver(() => (element.clientWidth === this.width ? this.draw() : this.lay())).observe(
      element,
    );
  }

  /** Keeps the rows and columns that hold any of `shown`. */
  show(shape, shown) {
    const rowsOf = new Map();
    const columns = new Set();
    for (const cell of shown) {
      if (!rowsOf.has(cell.op)) rowsOf.set(cell.op, new Set());
      rowsOf.get(cell.op).add(cell[shape.row]);
      columns.add(cell[shape.column]);
    }
    const inOrder = (members) => [...members].sort((a, b) => a.number - b.number);
    this.shape = shape;
    this.columns = inOrder(columns);
    this.rows = [];
    this.groups = inOrder(rowsOf.keys()).map((op) => {
      const group = { op, first: this.rows.length, size: rowsOf.get(op).size };
      for (const label of inOrder(rowsOf.get(op))) this.rows.push({ group, label });
      return group;
    });
    this.cursor = null;
    this.element.scrollTo(0, 0);
    this.lay();
  }

  lay() {
    const { element, shape, columns, rows, groups } = this;
    if (!shape || element.hidden) return;
    this.width = element.clientWidth;
    const narrow = this.width < 620;
    this.opWidth = narrow
      ? 0
      : Math.min(
          this.width / 6,
          32 +
            widest(
              groups.map((group) => group.op),
              "650 13px",
            ),
        );
    this.labelWidth = Math.min(
      this.width / 3,
      (narrow ? 16 : 10) + widest(new Set(rows.map((row) => row.label)), "13px"),
    );
    this.rowHeight = matchMedia("(pointer: coarse)").matches ? 32 : 25;
    this.titleHeight = narrow ? this.rowHeight : 0;
    this.columnWidth = Math.max(
      shape.least,
      (this.width - this.opWidth - this.labelWidth - 12) / columns.length,
    );

    const lengths = {
      op: this.opWidth,
      label: this.labelWidth,
      row: this.rowHeight,
      least: shape.least,
      most: shape.most,
    };
    for (const [name, pixels] of Object.entries(lengths))
      element.style.setProperty(`--${name}`, `${pixels}px`);
    element.style.setProperty("--columns", columns.length);
    element.classList.toggle("narrow", narrow);
    fill(element, { "aria-label": shape.title, "aria-rowcount": rows.length + 1 }, []);

    let top = 0;
    for (const group of groups) {
      group.top = top;
      top += this.titleHeight + group.size * this.rowHeight + GROUP_PADDING;
      group.bottom = top;
    }
    this.body = h("div", { class: "groups" });
    this.body.style.height = `${top}px`;
    this.drawn.clear();
    element.replaceChildren(...(rows.length ? [this.head(), this.body] : []));
    if (this.cursor && this.selected) this.reveal();
    else this.draw();
  }

  head() {
    const fits = widest(this.columns, "600 12px") + 4 <= this.columnWidth;
    const header = (text, attributes) => h("div", { role: "columnheader", ...attributes }, text);
    const row = h(
      "div",
      { role: "row", "aria-rowindex": 1 },
      header("op", { class: "op" }),
      header(this.shape.row, { class: "label" }),
      this.columns.map(({ name, short }) =>
        header(fits ? name : (short ?? name), {
          title: name,
          "aria-label": name,
          class: short && this.columnWidth < 40 && "short",
        }),
      ),
    );
    return h("div", { class: "head", role: "rowgroup" }, row);
  }

  cellAt(row, column) {
    const { group, label } = this.rows[row];
    const at = { [this.shape.row]: label, [this.shape.column]: this.columns[column] };
    return cellAt(group.op, at.dtype, at.target);
  }

  draw() {
    if (!this.body) return;
    const { scrollTop, clientHeight } = this.element;
    let previous = null;
    for (const group of this.groups) {
      const near = group.bottom > scrollTop - OVERSCAN && group.top < scrollTop + clientHeight + OVERSCAN;
      if (near && !this.drawn.has(group)) {
        this.drawn.set(group, this.drawGroup(group));
        this.body.insertBefore(this.drawn.get(group), previous ? previous.nextSibling : this.body.firstChild);
      } else if (!near && this.drawn.has(group)) {
        this.drawn.get(group).remove();
        this.drawn.delete(group);
      }
      if (near) previous = this.drawn.get(group);
    }
    const cursorId = this.cursor && `at-${this.cursor.row}-${this.cursor.column}`;
    for (const element of this.body.querySelectorAll("[role=gridcell]")) {
      element.classList.toggle("cursor", element.id === cursorId);
      element.ariaSelected = Boolean(element.cell) && element.cell === this.selected;
    }
    this.element.setAttribute("aria-activedescendant", cursorId ?? "");
  }

  drawGroup({ op, first, size, top }) {
    const rows = this.rows.slice(first, first + size).map(({ label }, offset) =>
      h(
        "div",
        { role: "row", "aria-rowindex": first + offset + 2 },
        h("div", { class: "op", role: "rowheader", "aria-label": op.name }),
        h("div", { class: "label", role: "rowheader", title: label.name }, label.name),
        this.columns.map((_, column) => this.drawCell(first + offset, column)),
      ),
    );
    const name = h(
      "div",
      { class: "op", "aria-hidden": "true", title: present([op.name, op.summary]).join(": ") },
      op.name,
    );
    const group = h("div", { class: "group", role: "rowgroup" }, name, rows);
    group.style.top = `${top}px`;
    return group;
  }

  drawCell(row, column) {
    const cell = this.cellAt(row, column);
    const element = cell ? this.shape.draw(cell, this.columnWidth) : h("div", { class: "blank" });
    const title = cell && describe(cell);
    element.cell = cell;
    element.classList.toggle("unmatched", Boolean(cell) && !cell.matches);
    return fill(
      element,
      { role: "gridcell", id: `at-${row}-${column}`, title, "aria-label": title ?? "no cell" },
      [],
    );
  }

  /** Marks the open cell, and brings it into view. */
  select(cell) {
    this.selected = cell;
    if (!this.shape || this.element.hidden) return;
    const row = this.rows.findIndex(
      ({ group, label }) => group.op === cell?.op && label === cell[this.shape.row],
    );
    const column = this.columns.indexOf(cell?.[this.shape.column]);
    if (row < 0 || column < 0) return this.draw();
    this.cursor = { row, column };
    // Opening the panel has just taken some of the width.
    if (this.element.clientWidth !== this.width) this.lay();
    else this.reveal();
  }

  start() {
    const group = this.groups.find(({ top }) => top >= this.element.scrollTop);
    if (!group) return;
    const column = this.columns.findIndex((_, each) => this.cellAt(group.first, each)?.matches);
    this.cursor = { row: group.first, column: Math.max(0, column) };
    this.reveal();
  }

  reveal() {
    const { element, rowHeight, cursor } = this;
    const { group } = this.rows[cursor.row];
    const top = group.top + this.titleHeight + (cursor.row - group.first) * rowHeight;
    const left = cursor.column * this.columnWidth;
    const between = (value, low, high) => Math.min(Math.max(value, low), high);
    const across = element.clientWidth - this.opWidth - this.labelWidth;
    element.scrollTop = between(
      element.scrollTop,
      top + 3 * rowHeight - element.clientHeight,
      top - rowHeight,
    );
    element.scrollLeft = between(element.scrollLeft, left + this.columnWidth + 12 - across, left);
    this.draw();
  }

  press(event) {
    if (event.altKey || event.metaKey || !this.rows.length) return;
    const page = Math.floor(this.element.clientHeight / this.rowHeight) - 4;
    const far = event.ctrlKey ? Infinity : 0;
    const step = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      PageUp: [-page, 0],
      PageDown: [page, 0],
      Home: [-far, -Infinity],
      End: [far, Infinity],
    }[event.key];
    const opens = event.key === "Enter" || event.key === " ";
    if (!step && !opens) return;
    event.preventDefault();
    if (!this.cursor) return this.start();
    if (step) {
      const within = (value, list) => Math.min(Math.max(value, 0), list.length - 1);
      this.cursor = {
        row: within(this.cursor.row + step[0], this.rows),
        column: within(this.cursor.column + step[1], this.columns),
      };
      this.reveal();
    }
    // An open panel follows the cursor.
    const cell = this.cellAt(this.cursor.row, this.cursor.column);
    if (cell && (opens || this.selected)) go({ cell: cellId(cell) }, { replace: !opens });
  }
}
