// The controls, and the address, which holds their state: #questions?outcome=broke&tag=...

const CARDS_AT_ONCE = 20;
const CELLS_AT_ONCE = innerWidth < 640 ? 42 : 240;
const [firstBefore, firstAfter] = (pairs[0] ?? [0, 0]).map(String);
const NO_FILTERS = { outcome: "", variant: "", label: "", tag: "", kind: "", search: "", only: "", open: "" };
const DEFAULTS = { before: firstBefore, after: firstAfter, ...NO_FILTERS };
const CONTROLS = [...document.querySelector(".controls").elements];

let state = DEFAULTS;
let candidates = [];
let isTyping = false;

// The address

function readAddress() {
  const [section, query] = location.hash.slice(1).split("?");
  return { section, wanted: { ...DEFAULTS, ...Object.fromEntries(new URLSearchParams(query)) } };
}

function addressOf(section, wanted) {
  const query = new URLSearchParams(Object.entries(wanted).filter(([name, value]) => value !== DEFAULTS[name]));
  return `#${section}${String(query) && "?"}${query}`;
}

// All the letters of one search are one step back.
function go(changes, { typed = false } = {}) {
  const wanted = { ...state, open: "", ...changes };
  history[typed && isTyping ? "replaceState" : "pushState"](null, "", addressOf("questions", wanted));
  isTyping = typed;
  draw(wanted);
}

// Drawing

function draw(wanted) {
  state = { ...wanted };
  for (const control of CONTROLS) {
    if (control.value !== state[control.id]) control.value = state[control.id];
    if (control.selectedIndex < 0) control.value = state[control.id] = DEFAULTS[control.id];
  }
  const selection = document.querySelector(`a[data-only="${parseInt(state.only, 10)}"]`)?.dataset;
  shown.runs = (isPaired ? [state.before, state.after] : [state.after]).map(Number);
  candidates = questions.filter((q) => shown.runs.some((run) => q.answers[run].length));
  shown.matches = matching(candidates, state, selection);
  Object.assign(shown, { cards: CARDS_AT_ONCE, cells: CELLS_AT_ONCE, opened: questions[parseInt(state.open, 10)] });
  byId("count").textContent = `${shown.matches.length.toLocaleString("en")} of ${candidates.length.toLocaleString("en")} questions`;
  byId("only").textContent = selection?.title ?? "";
  byId("only").hidden = !selection;
  byId("clear").hidden = Object.keys(NO_FILTERS).every((name) => name === "open" || !state[name]);
  drawGrid(candidates);
  drawList();
}

function openQuestion(question) {
  state.open = String(questions.indexOf(question));
  history.pushState(null, "", addressOf("questions", state));
  shown.opened = question;
  drawList();
  byId("list").firstChild.focus();
}

// Following links

function showOnly(changes, [before, after]) {
  go({ ...NO_FILTERS, before: String(before), after: String(after), ...changes });
  byId("count").focus({ preventScroll: true });
  byId("questions").scrollIntoView();
}

// Returns the two runs on show if this run is one of them, and else a pair that has it.
function pairWith(run) {
  const present = [state.before, state.after].map(Number);
  return [present, ...pairs].find((pair) => pair.includes(run)) ?? [present[0], run];
}

function openSelection({ only, run, questions: numbers }) {
  const { answers } = questions[parseInt(numbers, 10)] ?? { answers: [] };
  const answering = [...shown.runs, ...runs.keys()].find((each) => answers[each]?.length);
  showOnly({ only }, pairWith(Number(run ?? answering ?? state.after)));
}

function follow(event) {
  const row = getSelection().isCollapsed && event.target.closest(".leads tbody tr");
  const link = event.target.closest("a") ?? (row && (row.querySelector("a") ?? row.closest("details").querySelector("a")));
  const flip = event.target.closest("[data-flip]")?.dataset;
  if (flip) showOnly({ outcome: flip.flip }, pairs[flip.pair]);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.dataset.only) {
    event.preventDefault();
    openSelection(link.dataset);
  } else if (addressOf("", state) !== "#") {
    // A plain link to a section would drop the state from the address.
    event.preventDefault();
    history.pushState(null, "", addressOf(link.hash.slice(1), state));
    byId(link.hash.slice(1)).scrollIntoView();
  }
}

// Setting up

function fill(id, options, fewest = 2) {
  for (const [value, text] of options) byId(id).append(element("option", { value }, text));
  byId(id).parentElement.hidden = options.length < fewest;
}

const orAny = (names) => [["", "Any"], ...names.map((name) => [name, name])];
const distinct = (values) => [...new Set(values)].filter(Boolean).sort();
for (const id of ["before", "after"]) fill(id, runs.map((run, n) => [n, run.name]));
fill("outcome", Object.entries(OUTCOMES).map(([value, [text]]) => [value, text]));
fill("variant", orAny(variants), 3);
fill("label", orAny(distinct(questions.map((q) => q.class))));
fill("tag", orAny(distinct(questions.flatMap(tagsOf))));
const usedKinds = new Set(questions.flatMap((q) => q.answers.flat().flatMap((a) => a.kinds ?? [])));
fill("kind", [["", "Any"], ...Object.entries(kinds).filter(([kind]) => usedKinds.has(kind))], 3);

const form = document.querySelector(".controls");
form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => go({ [target.id]: target.value }, { typed: target.id === "search" });
byId("clear").onclick = () => {
  go(NO_FILTERS);
  byId("count").focus({ preventScroll: true });
};
byId("grid").addEventListener("keydown", moveInGrid);
byId("grid").addEventListener("focusin", keepTabStop);
byId("more-groups").onclick = () => {
  const drawn = byId("grid").querySelectorAll("button").length;
  shown.cells += CELLS_AT_ONCE;
  drawGrid(candidates);
  byId("grid").querySelectorAll("button")[drawn].focus();
};
byId("more-questions").onclick = () => {
  shown.cards += CARDS_AT_ONCE;
  drawList();
  byId("list").children[shown.cards - CARDS_AT_ONCE].focus();
};
document.addEventListener("click", follow);
addEventListener("popstate", () => {
  isTyping = false;
  draw(readAddress().wanted);
});

draw(readAddress().wanted);
if (location.hash.includes("?")) byId(readAddress().section)?.scrollIntoView();
