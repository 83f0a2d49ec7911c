// The grid and the list of questions.

const QUESTIONS_AT_ONCE = 20;
const GROUPS_AT_ONCE = 120;
const GROUPS_A_TABLE = 10;
const SIGNS = { correct: "✓", wrong: "✗", unresolved: "?", unscored: "•", error: "–" };
const BROKE = ["now wrong", "now unreadable"];
const FIXED = ["fixed", "now readable"];

const { runs, pairs, kinds, questions } = JSON.parse(byId("data").textContent);
const variants = ["Base", "SR", "CR"].filter((name) => questions.some((q) => q.variant === name));
const isPaired = runs.length > 1;
const shown = { questions: QUESTIONS_AT_ONCE, groups: GROUPS_AT_ONCE, opened: null };

// Which questions to show

const chosenRuns = () => (isPaired ? ["before", "after"] : ["after"]).map((id) => +byId(id).value);
const answered = (question, run) => question.answers[run].filter((a) => a.status !== "error");
const sidesOf = (question) => shown.runs.map((run) => answered(question, run));
const share = (answers, status) => answers.filter((a) => a.status === status).length / answers.length;
const failed = (answers) => answers.some((a) => a.status === "wrong" || a.status === "unresolved");

// The same rule as Pair.flip, for whichever two runs the reader picks.
function flipOf([before, after]) {
  if (!before.length || !after?.length) return null;
  const growth = (status) => share(after, status) - share(before, status);
  if (growth("correct") < 0) return growth("wrong") > 0 ? "now wrong" : "now unreadable";
  if (growth("correct") > 0) return growth("wrong") < 0 ? "fixed" : "now readable";
  if (before[0].judged !== after[0].judged) return null;
  const picks = (answers, others) => answers.slice(0, others.length).map((a) => a.predicted).sort().join();
  return picks(before, after) === picks(after, before) ? null : "changed";
}

const isFlip = (...flips) => (sides) => flips.includes(flipOf(sides));
const OUTCOMES = {
  "": ["All questions", () => true],
  ...(isPaired && {
    flipped: ["Any change", flipOf],
    broke: ["Broke", isFlip(...BROKE)],
    "now wrong": ["Broke, now wrong", isFlip("now wrong")],
    "now unreadable": ["Broke, now unreadable", isFlip("now unreadable")],
    fixed: ["Fixed", isFlip("fixed")],
    "now readable": ["Fixed, was unreadable", isFlip("now readable")],
    changed: ["Answered differently", isFlip("changed")],
  }),
  failed: [isPaired ? "Failed in both" : "Failed", (sides) => sides.every(failed)],
  right: [isPaired ? "Right in both" : "Right", (sides) => sides.every((s) => share(s, "correct") === 1)],
  unresolved: ["Unreadable", (sides) => sides.flat().some((a) => a.status === "unresolved")],
  ...(questions.some((q) => q.answers.some((answers) => answers.length > 1)) && {
    unstable: ["Unstable", (sides) => sides.some((s) => s.some((a) => a.predicted !== s[0].predicted))],
  }),
};

const tagsOf = (question) => Object.entries(question.tags).map(([name, value]) => `${name}: ${value}`);
const folded = (text) => text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

function matcher() {
  const [outcome, variant, tag, kind, search] =
    ["outcome", "variant", "tag", "kind", "search"].map((id) => byId(id).value);
  const words = folded(search).split(/\s+/).filter(Boolean);
  const hasWords = (question, sides) => {
    const replies = sides.flat().flatMap((answer) => [answer.reply?.join(""), ...(answer.said ?? [])]);
    const text = folded([question.id, question.text, ...question.choices, ...replies].join("\n"));
    return words.every((word) => text.includes(word));
  };
  return (question) => {
    const sides = sidesOf(question);
    return OUTCOMES[outcome][1](sides)
      && (!variant || question.variant === variant)
      && (!tag || tagsOf(question).includes(tag))
      && (!kind || sides.at(-1).some((answer) => answer.kinds?.includes(kind)))
      && (!words.length || hasWords(question, sides));
  };
}

// The grid

function signOf(answers) {
  if (answers.length <= 1) return SIGNS[answers[0]?.status ?? "error"];
  if (answers[0].status === "unscored") return SIGNS.unscored;
  return `${answers.filter((a) => a.status === "correct").length}/${answers.length}`;
}

function cell(question, isMatch) {
  if (!question) return element("td", {});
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
  return element("td", {}, button);
}

function drawGrid(candidates, matches) {
  const groups = new Map();
  for (const question of candidates) {
    const key = question.group.toLowerCase();
    if (!groups.has(key)) groups.set(key, { name: question.group });
    const group = groups.get(key);
    if (!group[question.variant] || sidesOf(question).at(-1).length) group[question.variant] = question;
  }
  const wanted = [...groups.values()].filter((group) => variants.some((v) => matches.has(group[v])));
  wanted.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const rows = wanted.slice(0, shown.groups).map((group) => element(
    "tr", {},
    element("th", { scope: "row", title: group.name }, group.name),
    variants.map((variant) => cell(group[variant], matches.has(group[variant]))),
  ));
  const tables = [];
  while (rows.length) {
    const names = variants.length > 1 ? ["Group", ...variants] : ["Question", "Result"];
    const headers = names.map((name) => element("th", { scope: "col" }, name));
    const head = element("thead", {}, element("tr", {}, headers));
    tables.push(element("table", {}, head, element("tbody", {}, rows.splice(0, GROUPS_A_TABLE))));
  }
  byId("grid").replaceChildren(...tables);
  byId("grid").querySelector("button")?.setAttribute("tabindex", "0");
  byId("more-groups").hidden = wanted.length <= shown.groups;
}

// The grid is one tab stop, or a keyboard would have to pass every cell to reach the replies.
function moveInGrid(event) {
  const width = variants.length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
  if (!step) return;
  event.preventDefault();
  const cells = [...byId("grid").querySelectorAll("td")];
  let place = cells.indexOf(event.target.parentElement) + step;
  while (cells[place] && !cells[place].firstChild) place += step;
  cells[place]?.firstChild.focus();
}

function keepTabStop(event) {
  byId("grid").querySelector('[tabindex="0"]').tabIndex = -1;
  event.target.tabIndex = 0;
}

// The list

function outcomeOf(answer, question, labels) {
  if (answer.status === "error") return `No reply: ${answer.reason}`;
  if (answer.reason === "no consensus") return "No consensus";
  if (answer.predicted === null) return `Unreadable${answer.reason ? ` (${answer.reason})` : ""}`;
  const place = answer.order ? answer.order.indexOf(answer.predicted) : answer.predicted;
  const verb = { correct: "Right", wrong: "Wrong", unscored: "Answered" }[answer.status];
  const entered = answer.entered ? ", as entered by a person" : "";
  if (answer.judged) return `${verb}${entered || ", by the judge"}`;
  const choice = question.details ? null : question.choices[answer.predicted];
  return `${verb}${entered}: ${choice ? `${labels[place]} = ${choice}` : answer.predicted}`;
}

function answerNodes(answer, question, labels, cardLabels) {
  const [opening, deciding, closing] = answer.reply ?? [];
  const order = answer.order?.map((index, place) => `${labels[place]} = ${cardLabels[index]}`);
  const remarks = [
    answer.kinds?.filter((kind) => kind !== "other").map((kind) => kinds[kind]).join(" · "),
    order && `Shuffled; each label here stands for one above: ${order.join(", ")}`,
    answer.judged && answer.predicted !== null && answer.reason && `The judge said: ${answer.reason}`,
    ...(answer.said ?? []).map((text) => `The model said: ${text}`),
    !answer.reply && !answer.said && answer.status !== "error" && "The reply is no longer recorded.",
    answer.reply?.join("").trim() === "" && "The reply is empty.",
  ];
  return [
    element("p", { className: `outcome ${answer.status}` }, `${SIGNS[answer.status]} ${outcomeOf(answer, question, labels)}`),
    answer.reply && element("p", { className: "reply", dir: "auto" }, opening, deciding && element("mark", {}, deciding), closing),
    ...remarks.filter(Boolean).map((text) => element("p", { className: "muted" }, text)),
  ];
}

function side(question, run, cardLabels) {
  const { name, labels } = runs[run];
  const nodes = question.answers[run].flatMap((answer) => answerNodes(answer, question, labels, cardLabels));
  const absent = element("p", { className: "muted" }, "Not in this run.");
  return element("div", { className: "side" }, element("h4", {}, name), nodes.length ? nodes : absent);
}

function card(question) {
  const { labels } = runs[shown.runs.at(-1)];
  const flip = flipOf(sidesOf(question));
  const tried = runs.map((_, run) => answered(question, run)).filter((answers) => answers.length);
  const right = tried.filter((answers) => share(answers, "correct") > 0.5).length;
  const isCounted = runs.length > 2 && question.label !== null;
  const badges = [...tagsOf(question), isCounted && `right in ${right} of ${tried.length} runs`];
  const choices = question.choices.map((choice, n) => element(
    "li", { className: n === question.label ? "right" : "" },
    `${labels[n]} = ${choice}`, n === question.label && " ✓ the right answer",
  ));
  return element(
    "article", { tabIndex: -1 },
    element(
      "h3", {},
      element("bdi", {}, question.id),
      flip && element("span", { className: "badge flip" }, OUTCOMES[flip][0]),
      badges.filter(Boolean).map((text) => element("span", { className: "badge" }, text)),
    ),
    element("p", { className: "asked", dir: "auto" }, question.text),
    element("ul", { className: "choices" }, choices, (question.details ?? []).map((text) => element("li", {}, text))),
    element("div", { className: "sides" }, shown.runs.map((run) => side(question, run, labels))),
  );
}

function drawList() {
  const others = shown.matches.filter((question) => question !== shown.opened);
  const listed = [shown.opened, ...others].filter(Boolean);
  byId("list").replaceChildren(...listed.slice(0, shown.questions).map(card));
  byId("more-questions").hidden = listed.length <= shown.questions;
}

function openQuestion(question) {
  shown.opened = question;
  drawList();
  byId("list").firstChild.focus();
}

// The controls

function draw() {
  shown.runs = chosenRuns();
  const candidates = questions.filter((q) => shown.runs.some((run) => q.answers[run].length));
  const urgency = new Map(candidates.map((question) => {
    const flip = flipOf(sidesOf(question));
    return [question, BROKE.includes(flip) ? 0 : flip ? 1 : sidesOf(question).some(failed) ? 2 : 3];
  }));
  shown.matches = candidates.filter(matcher()).sort((a, b) => urgency.get(a) - urgency.get(b));
  byId("count").textContent = `${shown.matches.length} of ${candidates.length} questions`;
  drawGrid(candidates, new Set(shown.matches));
  drawList();
}

function drawAfresh() {
  Object.assign(shown, { questions: QUESTIONS_AT_ONCE, groups: GROUPS_AT_ONCE, opened: null });
  draw();
}

function fill(id, options) {
  for (const [value, text] of options) byId(id).append(element("option", { value }, text));
  byId(id).parentElement.hidden = options.length < 2;
}

function choose(pair, outcome) {
  [byId("before").value, byId("after").value] = pair;
  for (const id of ["variant", "tag", "kind", "search"]) byId(id).value = "";
  byId("outcome").value = outcome;
  drawAfresh();
}

const orAny = (names) => [["", "Any"], ...names.map((name) => [name, name])];
for (const id of ["before", "after"]) fill(id, runs.map((run, n) => [n, run.name]));
fill("outcome", Object.entries(OUTCOMES).map(([value, [text]]) => [value, text]));
fill("variant", orAny(variants.length > 1 ? variants : []));
fill("tag", orAny([...new Set(questions.flatMap(tagsOf))].sort()));
const usedKinds = new Set(questions.flatMap((q) => q.answers.flat().flatMap((a) => a.kinds ?? [])));
fill("kind", [["", "Any"], ...Object.entries(kinds).filter(([kind]) => usedKinds.has(kind))]);
choose(pairs[0] ?? [0, 0], "");

document.querySelector(".controls").addEventListener("input", drawAfresh);
byId("grid").addEventListener("keydown", moveInGrid);
byId("grid").addEventListener("focusin", keepTabStop);
byId("more-groups").onclick = () => {
  shown.groups += GROUPS_AT_ONCE;
  draw();
  byId("grid").querySelectorAll("tbody tr")[shown.groups - GROUPS_AT_ONCE].querySelector("button").focus();
};
byId("more-questions").onclick = () => {
  shown.questions += QUESTIONS_AT_ONCE;
  drawList();
  byId("list").children[shown.questions - QUESTIONS_AT_ONCE].focus();
};
for (const button of document.querySelectorAll("[data-flip]")) {
  button.onclick = () => {
    choose(pairs[button.dataset.pair], button.dataset.flip);
    byId("outcome").focus({ preventScroll: true });
    byId("questions").scrollIntoView();
  };
}
