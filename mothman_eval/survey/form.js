// Who is answering, the questions in their order, their progress, and the answers file.

const { format, variant, key, questions } = JSON.parse(byId("data").textContent);
let person = null;
let order = [];

const pickOf = (question, who = person) => who.picks[keyOf(question)];
const answeredBy = (who) => questions.filter((each) => pickOf(each, who) !== undefined).length;

// Who is answering

function personNode(who, index) {
  const time = new Date(who.started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const button = element("button", { type: "button", onclick: () => goOnAs(who) }, `Go on as person ${index + 1}`);
  const count = `${answeredBy(who)} of ${questions.length} answered`;
  return element("li", {}, button, element("span", { className: "muted" }, count, who.started && `, began ${time}`));
}

// The questions stay hidden until someone says who they are, so nobody changes another's answers.
function askWho() {
  byId("people").replaceChildren(...people().map(personNode));
  byId("who").hidden = false;
  byId("sheet").hidden = true;
}

function openSheet(who) {
  person = personWith(who.token) ?? who;
  const rankOf = (question) => (person.ranks[keyOf(question)] ??= Math.random());
  questions.forEach(rankOf);
  order = [...questions].sort((a, b) => rankOf(a) - rankOf(b));
  byId("who").hidden = true;
  byId("sheet").hidden = byId("fallback").hidden = false;
  byId("saved").textContent = "";
  byId("questions").replaceChildren(...order.map(questionNode));
  drawProgress();
}

function goOnAs(who) {
  openSheet(who);
  goToUnanswered();
}

// The questions

function questionNode(question, place) {
  const { text, choices } = question;
  const labels = choices.map((choice) => {
    const input = element("input", {
      type: "radio",
      name: `question-${place}`,
      autocomplete: "off",
      checked: pickOf(question) === choice,
      onchange: () => pick(question, choice),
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

function pick(question, choice) {
  person.picks[keyOf(question)] = choice;
  keep(person);
  drawProgress();
}

function drawProgress() {
  const answered = answeredBy(person);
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

function goToUnanswered() {
  const fieldset = byId("questions").children[order.findIndex((each) => pickOf(each) === undefined)];
  (fieldset?.querySelector("input") ?? byId("save")).focus({ preventScroll: true });
  (fieldset ?? byId("finish")).scrollIntoView();
}

// The answers file

function answersText() {
  const answers = questions.map((each) => ({ id: each.id, question: each.hash, answer: pickOf(each) ?? null }));
  const file = { format, browser: person.token, saved_at: new Date().toISOString(), answers };
  return `${JSON.stringify(file, null, 1)}\n`;
}

function save() {
  const download = `answers-${variant}-${person.token.slice(0, 6)}.json`;
  const href = URL.createObjectURL(new Blob([answersText()], { type: "application/json" }));
  element("a", { href, download }).click();
  askWho();
  const number = people().findIndex((each) => each.token === person.token) + 1;
  byId("saved").textContent =
    `Thank you, person ${number}. Find ${download} among your downloads, and send it to whoever gave you this survey.`;
  byId("saved").focus();
}

// A second tab would otherwise write its older answers over these.
addEventListener("storage", (event) => {
  if (!event.key?.startsWith(PERSON_PREFIX)) return;
  if (byId("sheet").hidden || !Object.keys(person.picks).length) askWho();
  else if (event.key === PERSON_PREFIX + person.token) openSheet(person);
});
byId("next").onclick = goToUnanswered;
byId("save").onclick = save;
byId("new-person").onclick = () => goOnAs(newPerson());
byId("copy").onfocus = () => byId("copy").select();
adoptOlderProgress(key, questions);
if (people().length) askWho();
else openSheet(newPerson());
