// The people who have answered in this browser. Nothing here ever removes an answer.
//
// A person is shared by all surveys, so that scoring can warn when one answers two variants. Their
// picks go by question and not by form, so they outlast a form that is made again.

const PERSON_PREFIX = "mothman-person-";
// Stands in for the browser's storage, where that refuses.
const unstored = new Map();

const keyOf = ({ id, hash, choices }) => JSON.stringify([id, hash, [...choices].sort()]);

function storedUnder(prefix) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    return names.map((name) => JSON.parse(localStorage.getItem(name)));
  } catch {
    byId("no-storage").hidden = false;
    return [];
  }
}

function people() {
  const byToken = new Map([...storedUnder(PERSON_PREFIX).map((each) => [each.token, each]), ...unstored]);
  return [...byToken.values()].sort((a, b) => a.started - b.started || a.token.localeCompare(b.token));
}

const personWith = (token) => people().find((each) => each.token === token);

function keep(person) {
  try {
    localStorage.setItem(PERSON_PREFIX + person.token, JSON.stringify(person));
    unstored.delete(person.token);
  } catch {
    unstored.set(person.token, person);
    byId("no-storage").hidden = false;
  }
}

function newPerson() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { token, started: Date.now(), picks: {}, ranks: {} };
}

// Forms of the first release kept progress by form, and by each question's place in it.
function adoptOlderProgress(formKey, questions) {
  for (const { browser, order, picks } of storedUnder(`mothman-survey-${formKey}-`)) {
    const person = personWith(browser) ?? { token: browser, started: 0, picks: {}, ranks: {} };
    order.forEach((index, place) => {
      const key = keyOf(questions[index]);
      person.ranks[key] ??= place / order.length;
      if (index in picks) person.picks[key] ??= questions[index].choices[picks[index]];
    });
    if (Object.keys(picks).length) keep(person);
  }
}
