// A card for each question, with the chosen runs' replies side by side.

const LONGEST_UNFOLDED = 700;
const KEPT_AT_EACH_END = 220;

// Hides the middle of a long text behind a button, so that what follows it stays in sight.
function withFold(text) {
  const characters = Array.from(text);
  if (characters.length <= LONGEST_UNFOLDED) return [text];
  const middle = characters.slice(KEPT_AT_EACH_END, -KEPT_AT_EACH_END);
  const rest = element("span", { hidden: true, tabIndex: -1 }, middle.join(""));
  const button = element("button", { type: "button", className: "fold" }, `${middle.length.toLocaleString("en")} more characters`);
  button.onclick = () => {
    rest.hidden = false;
    rest.focus({ preventScroll: true });
    button.remove();
  };
  return [characters.slice(0, KEPT_AT_EACH_END).join(""), button, rest, characters.slice(-KEPT_AT_EACH_END).join("")];
}

function callNode(call, number, calls) {
  const title = calls.length > 1 ? `Call ${number + 1} of ${calls.length}` : "What was sent";
  const turnNode = ([role, text]) => element("p", { className: "turn", dir: "auto" }, element("b", {}, `${role}: `), withFold(text));
  return element("details", {}, element("summary", {}, title), call.map((each) => turnNode(turns[each])));
}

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
  const marked = deciding && element("mark", {}, withFold(deciding));
  const remarks = [
    "expected" in answer && `In this run, the expected answer was: ${answer.expected}`,
    answer.kinds?.filter((kind) => !["other", "wrong", "unreadable"].includes(kind)).map((kind) => kinds[kind]).join(" · "),
    order && `Shuffled; each label here stands for one above: ${order.join(", ")}`,
    answer.judged && answer.predicted !== null && answer.reason && `The judge said: ${answer.reason}`,
    ...(answer.said ?? []).map((text) => `The model said: ${text}`),
    !answer.reply && !answer.said && answer.status !== "error" && "The reply is no longer recorded.",
    answer.reply?.join("").trim() === "" && "The reply is empty.",
    [answer.cost, answer.seconds && `${answer.seconds} s`].filter(Boolean).join(", "),
  ];
  return [
    element("p", { className: `outcome ${answer.status}` }, `${SIGNS[answer.status]} ${outcomeOf(answer, question, labels)}`),
    answer.reply && element("p", { className: "reply", dir: "auto" }, withFold(opening), marked, withFold(closing)),
    ...remarks.filter(Boolean).map((text) => element("p", { className: "muted" }, withFold(text))),
    ...(answer.calls ?? []).map(callNode),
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
      isRelabelled(sidesOf(question)) && element("span", { className: "badge flip" }, "Label edited"),
      badges.filter(Boolean).map((text) => element("span", { className: "badge" }, text)),
    ),
    element("p", { className: "asked", dir: "auto" }, withFold(question.text)),
    element("ul", { className: "choices" }, choices, (question.details ?? []).map((text) => element("li", {}, withFold(text)))),
    element("div", { className: "sides" }, shown.runs.map((run) => side(question, run, labels))),
  );
}

function drawList() {
  const others = shown.matches.filter((question) => question !== shown.opened);
  const listed = [shown.opened, ...others].filter(Boolean);
  byId("list").replaceChildren(...listed.slice(0, shown.cards).map(card));
  byId("more-questions").hidden = listed.length <= shown.cards;
}

