// What the search box means. "exp log bf16 torch" is (exp or log) and bfloat16 and a torch target.

/** Returns a test for cells. A word that names no op, dtype or target is looked for in findings and notes. */
function parseSearch(query) {
  const exact = findCell(query.trim());
  if (exact) return { test: (cell) => cell === exact, targets: new Set([exact.target]) };

  const chosen = { op: new Set(), dtype: new Set(), target: new Set() };
  const phrases = [];
  // The brackets and the hyphen of a cell's id separate words, so that part of an id works too.
  for (const word of query
    .toLowerCase()
    .replace(/\[([^-]*)-/g, " $1 ")
    .split(/[\s,[\]]+/)
    .filter(Boolean)) {
    const [key, found] = meaning(word);
    if (key) found.forEach((each) => chosen[key].add(each));
    else phrases.push(word);
  }
  const wording = new Set(
    phrases.length ? facts.filter((each) => phrases.every((word) => words(each).includes(word))) : [],
  );
  const allows = (set, member) => !set.size || set.has(member);
  const test = (cell) =>
    allows(chosen.op, cell.op) &&
    allows(chosen.dtype, cell.dtype) &&
    allows(chosen.target, cell.target) &&
    (!phrases.length || wording.has(cell.facts));
  return { test, targets: chosen.target };
}

/** A whole name wins over part of one: "float16" is not bfloat16, and "exp" is not expm1. */
function meaning(word) {
  const spellings = (each) =>
    present([each.name, each.short, each.aliases]).map((name) => name.toLowerCase());
  const tests = [(name) => name === word, (name) => name.includes(word)];
  for (const test of tests) {
    for (const [key, list] of Object.entries({ op: ops, dtype: dtypes, target: targets })) {
      const found = list.filter((each) => spellings(each).some(test));
      if (found.length) return [key, found];
    }
  }
  return [];
}

function words(each) {
  each.words ??= present([each.state, each.gist, each.kinds, each.clue, each.notes, each.changes])
    .join(" ")
    .toLowerCase();
  return each.words;
}
