// The page's data, and which of its questions pass the filters.

const BROKE = ["now wrong", "now unreadable"];
const FIXED = ["fixed", "now readable"];

const { runs, pairs, kinds, turns, questions } = JSON.parse(byId("data").textContent);
const variants = ["Base", "SR", "CR"].filter((name) => questions.some((q) => q.variant === name));
const isPaired = runs.length > 1;
// What is on the page now: the runs side by side, the questions that match, and how many are drawn.
const shown = { runs: [], matches: [], cards: 0, cells: 0, opened: null };

const answered = (question, run) => question.answers[run].filter((a) => a.status !== "error");
const sidesOf = (question) => shown.runs.map((run) => answered(question, run));
const share = (answers, status) => answers.filter((a) => a.status === status).length / answers.length;
const failed = (answers) => answers.some((a) => a.status === "wrong" || a.status === "unresolved");

const isRelabelled = ([before, after]) => Boolean(before[0] && after?.[0] && before[0].expected !== after[0].expected);

// The same rule as Pair.flip, for whichever two runs the reader picks.
function flipOf([before, after]) {
  if (!before.length || !after?.length || isRelabelled([before, after])) return null;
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
    "failed before": ["Failed before", ([before]) => failed(before)],
    "failed after": ["Failed after", ([, after]) => failed(after)],
  }),
  failed: [isPaired ? "Failed in both" : "Failed", (sides) => sides.every(failed)],
  right: [isPaired ? "Right in both" : "Right", (sides) => sides.every((s) => share(s, "correct") === 1)],
  ...(questions.some((q) => q.answers.flat().some((a) => "expected" in a)) && {
    relabelled: ["Label edited", isRelabelled],
  }),
  unresolved: ["Unreadable", (sides) => sides.flat().some((a) => a.status === "unresolved")],
  ...(questions.some((q) => q.answers.some((answers) => answers.length > 1)) && {
    unstable: ["Unstable", (sides) => sides.some((s) => s.some((a) => a.predicted !== s[0].predicted))],
  }),
};

const tagsOf = (question) => Object.entries(question.tags).map(([name, value]) => `${name}: ${value}`);
const folded = (text) => text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

function hasWords(question, words) {
  const replies = sidesOf(question).flat().flatMap((answer) => [answer.reply?.join(""), answer.reason, ...(answer.said ?? [])]);
  const text = folded([question.id, question.text, ...question.choices, ...replies].join("\n"));
  return words.every((word) => text.includes(word));
}

// Returns those that pass, with an exact id first, and then what broke, changed or failed.
function matching(candidates, { outcome, variant, label, tag, kind, search }, selection) {
  const sought = folded(search).trim();
  const words = sought.split(/\s+/).filter(Boolean);
  const chosen = selection && new Set(selection.questions.split(",").map((n) => questions[n]));
  const urgency = new Map();
  for (const question of candidates) {
    const sides = sidesOf(question);
    const passes = (!chosen || chosen.has(question))
      && OUTCOMES[outcome][1](sides)
      && (!variant || question.variant === variant)
      && (!label || question.class === label)
      && (!tag || tagsOf(question).includes(tag))
      && (!kind || sides.at(-1).some((answer) => answer.kinds?.includes(kind)))
      && (!words.length || hasWords(question, words));
    if (!passes) continue;
    const flip = flipOf(sides);
    const isRightInItsRun = selection?.run !== undefined && !failed(answered(question, selection.run));
    const usual = (BROKE.includes(flip) ? 0 : flip ? 1 : sides.some(failed) ? 2 : 3) + 4 * isRightInItsRun;
    urgency.set(question, sought && folded(question.id) === sought ? -1 : usual);
  }
  return [...urgency.keys()].sort((a, b) => urgency.get(a) - urgency.get(b));
}

