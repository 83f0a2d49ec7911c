// The grid of results: a row for each group where there are variants, and else a tile for each question.

const SIGNS = { correct: "✓", wrong: "✗", unresolved: "?", unscored: "•", error: "–" };
const GROUPS_A_TABLE = 10;
const LONG_ID = 12;

function signOf(answers) {
  if (answers.length <= 1) return SIGNS[answers[0]?.status ?? "error"];
  if (answers[0].status === "unscored") return SIGNS.unscored;
  return `${answers.filter((a) => a.status === "correct").length}/${answers.length}`;
}

function cell(question, isMatch) {
  const sides = sidesOf(question);
  const flip = flipOf(sides);
  const signs = sides.map(signOf);
  const words = sides.map((side, n) => (side.length > 1 ? signs[n] : side[0]?.status ?? "not answered"));
  const name = `${question.id}: ${words.join(", then ")}`;
  const button = element(
    "button",
    { type: "button", tabIndex: -1, title: name, ariaLabel: name, onclick: () => openQuestion(question) },
    signs.join(signs.join("").length > 2 ? "\u2009" : "→"),
  );
  button.classList.toggle("unmatched", !isMatch);
  button.dataset.state =
    BROKE.includes(flip) ? "broke" : FIXED.includes(flip) ? "fixed" : flip ?? (sides.some(failed) ? "failed" : "");
  return button;
}

function groupsOf(candidates, matches) {
  const groups = new Map();
  for (const question of candidates) {
    const key = question.group.toLowerCase();
    if (!groups.has(key)) groups.set(key, { name: question.group });
    const group = groups.get(key);
    if (!group[question.variant] || sidesOf(question).at(-1).length) group[question.variant] = question;
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  const wanted = [...groups.values()].filter((group) => variants.some((v) => matches.has(group[v])));
  return wanted.sort((a, b) => compare(a.name, b.name));
}

function groupTables(groups, matches) {
  const rows = groups.map((group) => element(
    "tr", {},
    element("th", { scope: "row" }, group.name),
    variants.map((variant) => element("td", {}, group[variant] && cell(group[variant], matches.has(group[variant])))),
  ));
  const tables = [];
  while (rows.length) {
    const headers = ["Group", ...variants].map((name) => element("th", { scope: "col" }, name));
    const head = element("thead", {}, element("tr", {}, headers));
    tables.push(element("table", {}, head, element("tbody", {}, rows.splice(0, GROUPS_A_TABLE))));
  }
  return tables;
}

function drawGrid(candidates) {
  const grid = byId("grid");
  if (variants.length > 1) {
    const matches = new Set(shown.matches);
    const groups = groupsOf(candidates, matches);
    const drawn = groups.slice(0, shown.cells / 3);
    grid.className = drawn.some((group) => group.name.length > LONG_ID) ? "long-ids" : "";
    grid.replaceChildren(...groupTables(drawn, matches));
    byId("more-groups").hidden = groups.length === drawn.length;
  } else {
    grid.className = "tiles";
    grid.replaceChildren(...shown.matches.slice(0, shown.cells).map((question) => cell(question, true)));
    byId("more-groups").hidden = shown.matches.length <= shown.cells;
  }
  grid.querySelector("button")?.setAttribute("tabindex", "0");
}

// The grid is one tab stop, or a keyboard would have to pass every cell to reach the replies.
function moveInGrid(event) {
  const isTiled = variants.length < 2;
  const grid = byId("grid");
  const width = isTiled ? getComputedStyle(grid).gridTemplateColumns.split(" ").length : variants.length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
  if (!step) return;
  event.preventDefault();
  const cells = isTiled ? [...grid.children] : [...grid.querySelectorAll("td")].map((each) => each.firstChild);
  let place = cells.indexOf(event.target) + step;
  while (cells[place] === null) place += step;
  cells[place]?.focus();
}

function keepTabStop(event) {
  byId("grid").querySelector('[tabindex="0"]').tabIndex = -1;
  event.target.tabIndex = 0;
}

