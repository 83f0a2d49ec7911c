// The questions in this person's order, their progress, and the answers file.

const { format, variant, key, questions } = JSON.parse(byId("data").textContent);
const stateKey = (browser) => `mothman-survey-${key}-${browser}`;
// Shared by all surveys, so that scoring can warn when one person answers two variants.
const BROWSER_KEY = "mothman-browser";

// What is kept over a reload

function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

function store(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    byId("no-storage").hidden = false;
  }
  return value;
}

function newBrowserToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return store(BROWSER_KEY, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
}

function stateOf(browser) {
  const ranks = questions.map(Math.random);
  const order = questions.map((_, index) => index).sort((a, b) => ranks[a] - ranks[b]);
  return stored(stateKey(browser)) ?? store(stateKey(browser), { browser, order, picks: {} });
}

let state = stateOf(stored(BROWSER_KEY) ?? newBrowserToken());

// The questions

function questionNode(index, place) {
  const { text, choices } = questions[index];
  const labels = choices.map((choice, number) => {
    const input = element("input", {
      type: "radio",
      name: `question-${index}`,
      autocomplete: "off",
      checked: state.picks[index] === number,
      onchange: () => pick(index, number),
    });
    return element("label", {}, input, element("span", { dir: "auto" }, choice));
  });
  const legend = element(
    "legend", {},
    element("span", { className: "muted" }, `Question ${place + 1} of ${questions.length} `),
    element("span", { className: "text", dir: "auto" }, text),
  );
  return element("fieldset", {}, legend, ...labels);
}

function pick(index, number) {
  state.picks[index] = number;
  store(stateKey(state.browser), state);
  byId("saved").textContent = "";
  drawProgress();
}

function drawProgress() {
  const answered = Object.keys(state.picks).length;
  const left = questions.length - answered;
  byId("progress").value = answered;
  byId("count").textContent = `${answered} of ${questions.length} answered`;
  byId("left").textContent = left
    ? `${left} ${left === 1 ? "question has" : "questions have"} no answer yet.`
    : "Every question has an answer. Save them, and send the file back.";
  byId("next").hidden = !left;
  byId("next").textContent = left === 1 ? "Go to it" : "Go to the first of them";
  byId("save").textContent = left ? "Save what I have" : "Save my answers";
  byId("save").disabled = !answered;
  byId("next").className = byId("save").className = "";
  byId(left ? "next" : "save").className = "main";
  byId("copy").value = answersText();
}

function draw() {
  byId("questions").replaceChildren(...state.order.map(questionNode));
  drawProgress();
}

function goToUnanswered() {
  const fieldset = byId("questions").children[state.order.findIndex((index) => !(index in state.picks))];
  (fieldset?.querySelector("input") ?? byId("save")).focus({ preventScroll: true });
  (fieldset ?? byId("finish")).scrollIntoView();
}

// The answers file

function answersText() {
  const answers = questions.map(({ id, hash, choices }, index) => (
    { id, question: hash, answer: choices[state.picks[index]] ?? null }
  ));
  const file = { format, browser: state.browser, saved_at: new Date().toISOString(), answers };
  return `${JSON.stringify(file, null, 1)}\n`;
}

function save() {
  const download = `answers-${variant}-${state.browser.slice(0, 6)}.json`;
  const href = URL.createObjectURL(new Blob([answersText()], { type: "application/json" }));
  element("a", { href, download }).click();
  byId("returned").hidden = false;
  byId("saved").textContent = `Thank you. Find ${download} among your downloads, and send it to whoever gave you this survey.`;
}

function restart() {
  state = stateOf(newBrowserToken());
  byId("saved").textContent = "";
  byId("restart").closest("details").open = false;
  byId("returned").hidden = true;
  draw();
  byId("questions").querySelector("input").focus({ preventScroll: true });
  scrollTo(0, 0);
}

// A second tab would otherwise write its older answers over these.
addEventListener("storage", (event) => {
  if (event.key !== stateKey(state.browser) || !event.newValue) return;
  state = JSON.parse(event.newValue);
  draw();
});
byId("returned").hidden = !Object.keys(state.picks).length;
byId("next").onclick = byId("resume").onclick = goToUnanswered;
byId("save").onclick = save;
byId("restart").onclick = restart;
byId("copy").onfocus = () => byId("copy").select();
draw();
