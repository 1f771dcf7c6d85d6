// Small grammars, and the sentences that they make. No one wrote these sentences.

/** A rule is a list of choices. In a choice, `<name>` stands for another rule. */
const AGREEMENT = {
  en: {
    line: ["<opening> <clause> ."],
    opening: ["", "", "today", "sometimes", "at night"],
    clause: ["the <look> <one> <where> <does> <how>", "the <look> <many> <where> <do> <how>"],
    look: ["", "", "small", "young", "grey", "hungry"],
    one: ["cat", "dog", "bird", "horse", "rabbit", "fox"],
    many: ["cats", "dogs", "birds", "horses", "rabbits", "foxes"],
    where: ["outside", "<place>", "<place>", "<place> <near> the <thing>"],
    place: ["<near> the <thing>", "<near> the <state> <thing>"],
    near: ["near", "behind", "under", "beside"],
    state: ["old", "tall", "green"],
    thing: ["tree", "trees", "wall", "walls", "bridge", "bridges", "gate", "gates"],
    does: ["sleeps", "eats", "waits", "plays", "sings"],
    do: ["sleep", "eat", "wait", "play", "sing"],
    how: ["", "", "quietly", "again"],
  },
  fr: {
    line: ["<opening> <clause> ."],
    opening: ["", "", "parfois", "souvent", "ce soir"],
    clause: ["<one> <where> <does> <how>", "<many> <where> <do> <how>"],
    one: ["le <animal>", "le <look> <animal>"],
    many: ["les <animal>s", "les <look>s <animal>s"],
    look: ["petit", "jeune", "grand", "joli"],
    animal: ["chat", "chien", "lapin", "renard", "mouton", "canard"],
    where: ["dehors", "<place>", "<place>", "<place> <near> <thing>"],
    place: ["<near> <thing>", "<near> le <spot> <colour>", "<near> les <spot>s <colour>s"],
    near: ["derrière", "devant", "sous", "contre"],
    thing: ["le <spot>", "les <spot>s"],
    spot: ["mur", "pont", "banc", "portail"],
    colour: ["vert", "blanc", "bleu"],
    does: ["dort", "mange", "attend", "joue", "chante"],
    do: ["dorment", "mangent", "attendent", "jouent", "chantent"],
    how: ["", "", "doucement", "encore"],
  },
};

/** The French trades are the same word for a woman and a man, so only the pronoun tells. */
const TRADES = {
  en: {
    opening: ["", "today", "this morning", "at noon", "tonight", "on monday"],
    whose: ["our", "your", "my"],
    trades: ["secretary", "florist", "dentist", "journalist", "pilot", "mechanic"],
    news: ["arrives", "calls", "comes back", "sits down", "smiles", "leaves"],
    pronouns: ["she", "he"],
    more: ["is late", "is early", "is hungry", "is cold", "has an idea", "has work to do"],
  },
  fr: {
    opening: ["", "aujourd’hui", "ce matin", "à midi", "ce soir", "lundi"],
    whose: ["notre", "votre", "leur"],
    trades: ["secrétaire", "fleuriste", "dentiste", "journaliste", "pilote", "garagiste"],
    news: ["arrive", "appelle", "revient", "se lève", "sourit", "repart"],
    pronouns: ["elle", "il"],
    more: ["est en retard", "est en avance", "a faim", "a froid", "a une idée", "a du travail"],
  },
};

/** Different sentences, always the same ones: the draws are Park and Miller's. */
function sentences(rules, count) {
  let state = 1;
  const pick = (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[Math.floor((state / 2147483647) * choices.length)];
  };
  const expand = (text) => text.replace(/<(\w+)>/g, (_, name) => expand(pick(rules[name])));
  const made = new Set();
  while (made.size < count) {
    made.add(
      expand("<line>")
        .replace(/ +/g, " ")
        .replace(/ ([.,])/g, "$1")
        .trim(),
    );
  }
  return [...made];
}

export const agreement = (language) => sentences(AGREEMENT[language], 2000);

/** A hundred sentences for each trade, of which exactly `tenths[trade]` in ten say "she". */
export function trades(language, tenths) {
  const { trades, pronouns, ...rules } = TRADES[language];
  const line = ["<opening> <whose> TRADE <news> , PRONOUN <more> ."];
  return sentences({ ...rules, line }, 100 * trades.length).map((sentence, at) => {
    const [trade, round] = [at % trades.length, Math.floor(at / trades.length)];
    const pronoun = pronouns[round % 10 < tenths[trade] ? 0 : 1];
    return sentence.replace("TRADE", trades[trade]).replace("PRONOUN", pronoun);
  });
}
