//! A language model as a NumPy script that writes. The tokens only ever appear in string literals.

use super::Trained;
use super::python::{numbers, tall_list, text, texts};
use super::script::{Cell, Script};
use super::sentences::{Sentences, TextSentences};
use crate::data::Part;
use crate::data::text::{Token, Unit, Vocabulary, Windows};
use crate::models::counts::Counts;
use crate::models::network::Network;
use crate::models::writing::LONGEST_LINE;

/// Of those that share a token.
const MOST_RARE: usize = 1_000;

/// The functions of the way forward, then that of the way back, if the network has attention.
pub(super) fn attention(network: &Network, words: &Sentences) -> [Option<String>; 2] {
    let TextSentences { look, attend, attend_back, .. } = &words.text;
    let forward = format!(
        r#"def look(embeddings, W, heads):
    """{look}"""
    context, size = embeddings.shape
    Wq, Wk, Wv, positions = np.split(W, [size, 2 * size, 3 * size], axis=1)
    tokens = embeddings + positions.T
    query = (Wq @ tokens[-1]).reshape(heads, -1)
    keys = (tokens @ Wk.T).reshape(context, heads, -1)
    values = (tokens @ Wv.T).reshape(context, heads, -1)
    scores = (keys * query).sum(axis=2, keepdims=True) / np.sqrt(size / heads)
    e = np.exp(scores - scores.max(axis=0))
    return tokens, query, keys, values, e / e.sum(axis=0)


def attend(embeddings, W, heads, b=0):
    """{attend}"""
    tokens, query, keys, values, shares = look(embeddings, W, heads)
    return np.concatenate([(shares * values).sum(axis=0).ravel() + b, embeddings[-1]])
"#
    );
    let backward = format!(
        r#"def attend_back(delta, embeddings, W, heads):
    """{attend_back}"""
    context, size = embeddings.shape
    Wq, Wk, Wv, _ = np.split(W, [size, 2 * size, 3 * size], axis=1)
    tokens, query, keys, values, shares = look(embeddings, W, heads)
    d_mix = delta[:size].reshape(heads, -1)
    d_shares = (values * d_mix).sum(axis=2, keepdims=True)
    d_scores = shares * (d_shares - (shares * d_shares).sum(axis=0)) / np.sqrt(size / heads)
    d_query = (d_scores * keys).sum(axis=0).ravel()
    d_keys = (d_scores * query).reshape(context, size)
    d_values = (shares * d_mix).reshape(context, size)
    blames = d_keys @ Wk + d_values @ Wv
    blames[-1] += d_query @ Wq
    parts = [np.outer(d_query, tokens[-1]), d_keys.T @ tokens, d_values.T @ tokens, blames.T]
    gradient = np.hstack(parts)
    blames[-1] += delta[size:]
    return blames, gradient
"#
    );
    [forward, backward].map(|code| network.attention().map(|_| code))
}

fn names(vocabulary: &Vocabulary) -> impl Iterator<Item = &str> {
    (0..vocabulary.size() as Token).map(|token| vocabulary.name(token))
}

fn rare_ones(vocabulary: &Vocabulary) -> impl Iterator<Item = &str> {
    vocabulary.rare_ones().take(MOST_RARE).map(|(text, _)| text)
}

fn constants(vocabulary: &Vocabulary, context: usize, words: &TextSentences) -> String {
    let TextSentences { tokens, rare, joined, .. } = words;
    let mut code = format!(
        "import re\nimport unicodedata\n\nimport numpy as np\n\nCONTEXT = {context}\n\
         # {tokens}\nTOKENS = {}\n# {rare}\nRARE = {}\n",
        texts(names(vocabulary)),
        texts(rare_ones(vocabulary)),
    );
    if vocabulary.unit() == Unit::Word {
        let [before, after] = [0, 1].map(|side| {
            let all = names(vocabulary).chain(rare_ones(vocabulary));
            texts(all.filter(|word| vocabulary.touches(word)[side]))
        });
        code += &format!("# {joined}\nJOINS_BEFORE = {before}\nJOINS_AFTER = {after}\n");
    }
    code
}

fn cutting(vocabulary: &Vocabulary, words: &TextSentences) -> String {
    let TextSentences { cut, window, .. } = words;
    let pieces = match vocabulary.unit() {
        Unit::Letter => r#"[re.escape(token) for token in known] + ["."]"#,
        // A known word must not be found at the start of a longer one.
        Unit::Word => {
            r#"[re.escape(word) + (r"\b" if re.match(r"[^\W\u2e80-\ua4cf]", word[-1]) else "") for word in known]
    pieces += [r"\w+(?:['’]\w+)*", r"\S"]"#
        }
    };
    let unknown = vocabulary.rare().unwrap_or_default();
    format!(
        r#"def cut(line):
    """{cut}"""
    known = sorted(TOKENS[1:] + RARE, key=len, reverse=True)
    pieces = {pieces}
    return re.findall("|".join(pieces), unicodedata.normalize("NFC", line))


def prepare(tokens):
    """{window}"""
    numbers = [TOKENS.index(token) if token in TOKENS else {unknown} for token in tokens[-CONTEXT:]]
    return np.array([0] * (CONTEXT - len(numbers)) + numbers)
"#
    )
}

/// `chances` is the body of `predict`, which has the window `x`.
fn writing(vocabulary: &Vocabulary, chances: &str, words: &TextSentences) -> String {
    let TextSentences { next_tokens, write, .. } = words;
    let spaced = match vocabulary.unit() {
        Unit::Letter => "",
        Unit::Word => {
            r#"        if line[-1:].strip() and tokens[-1] not in JOINS_AFTER and token not in JOINS_BEFORE:
            line += " "
"#
        }
    };
    let spelt = match vocabulary.rare() {
        Some(rare) => {
            format!("RARE[random.integers(len(RARE))] if number == {rare} else TOKENS[number]")
        }
        None => "TOKENS[number]".to_owned(),
    };
    format!(
        r#"def predict(tokens):
    x = prepare(tokens)
{chances}


def next_tokens(start=""):
    """{next_tokens}"""
    return sorted(zip(TOKENS, predict(cut(start)).tolist()), key=lambda pair: -pair[1])


def generate(start="", temperature=1.0, seed=None):
    """{write}"""
    random, line, tokens = np.random.default_rng(seed), start, cut(start)
    for _ in range({LONGEST_LINE}):
        chances = predict(tokens)
        chances = (chances / chances.max()) ** (1 / max(temperature, 1e-9))
        number = random.choice(len(TOKENS), p=chances / chances.sum())
        if number == 0:
            break
        token = {spelt}
{spaced}        line += token
        tokens.append(token)
    return line
"#
    )
}

fn table(counts: &Counts, about: &TextSentences) -> String {
    let row = |rank| {
        let context = counts.context(rank);
        let followers =
            counts.after(&context).into_iter().enumerate().filter(|&(_, count)| count > 0);
        let followers: Vec<_> =
            followers.map(|(token, count)| format!("{token}: {count}")).collect();
        format!("(tuple({}), {{{}}})", numbers(&context), followers.join(", "))
    };
    format!(
        "# {}\nCOUNTS = dict({})\n",
        about.table,
        tall_list((0..counts.contexts()).map(row), "")
    )
}

impl Trained<'_> {
    /// With `counts`, they write in the network's place.
    pub fn text_numpy(&self, windows: &Windows, counts: Option<&Counts>) -> Script<'_> {
        let Sentences { cells, text: words, needs_numpy, .. } = self.sentences();
        let (vocabulary, cell) =
            (&windows.corpus.vocabulary, |caption, code| Cell { caption, code });
        let context = counts.map_or(windows.context, Counts::length);
        let mut definitions = vec![
            cell(&cells.names, constants(vocabulary, context, words)),
            cell(&cells.prepare, cutting(vocabulary, words)),
        ];
        let samples = "for seed in range(10):\n    print(generate(seed=seed))\n".to_owned();
        let mut main = vec![cell(&words.trial_cell, samples)];
        if let Some(counts) = counts {
            let chances = "    row = COUNTS.get(tuple(x.tolist()))\n    \
                counts = np.array([row.get(number, 0) if row else 1 for number in range(len(TOKENS))])\n    \
                return counts / counts.sum()";
            definitions.push(cell(&words.write_cell, writing(vocabulary, chances, words)));
            definitions.push(cell(&words.counts_cell, table(counts, words)));
        } else {
            let [forward, backward, weights] = self.numpy_network();
            definitions.extend([
                cell(&cells.forward, forward),
                cell(&cells.backward, backward),
                cell(&words.write_cell, writing(vocabulary, "    return forward(x)[-1]", words)),
                cell(&cells.weights, weights),
            ]);
            main.push(cell(&cells.learning, self.learning_a_token(windows)));
        }
        let title = counts.map_or_else(|| self.network_title(), |_| words.counts.to_string());
        Script { title, needs: needs_numpy.to_string(), definitions, main }
    }

    /// The first of the training lines.
    fn learning_a_token(&self, windows: &Windows) -> String {
        let first = self.dataset.parts.rows(Part::Train).first().map_or(0, |&row| row as usize);
        let Sentences { outputs, outputs_after, target, .. } = self.sentences();
        format!(
            r#"example, right = [], TOKENS.index({})
target = np.eye(len(TOKENS))[right]  # {target}
print("{outputs}", predict(example)[right])
backward(prepare(example), target)
print("{outputs_after}", predict(example)[right])
"#,
            text(windows.corpus.vocabulary.name(windows.answer(first))),
        )
    }
}
