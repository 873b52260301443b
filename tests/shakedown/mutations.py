"""Seeded damage to a file: slips of typing in any text, changed values in JSON, lost bytes."""

import json
import re

JUNK = (
    "", "[]", "{}", "[[a]]", "{a: b}", "-1", "0", "1", "999", "65536", "4294967295", "9" * 30,
    "1.5", "1e308", "nan", "null", "true", "''", '"', "*x", "&x", "!!set", "?", ":", "-", ",", "#",
    "\t", "\n", "\0", "：", "　", "\r", "\u2028", "²", "{0}", "<", "<<", "/>", "---", "../",
)  # fmt: skip
ODD = [
    None, True, False, 0, 1, 2, 3, -1, 40, 99, 999, 10**30, 1.5, float("nan"), "", " ", "{0}", "%s",
    "../x", "\0", "\ud800", "😀", "x" * 199, "x" * 300, [], [[]], {}, {"": 1}, {"speed": -99},
]  # fmt: skip


def slipped(content, random):
    brackets = r"\{[^{}\n]*\}|\[[^\[\]\n]*\]|" if random.random() < 0.3 else ""
    pieces = re.findall(rf"\w+|{brackets}\W", content.decode())
    # By content first, so that a map's thousands of equal cells do not draw all the slips.
    kinds = sorted({piece for piece in pieces if not piece.isspace()})
    for kind in random.sample(kinds, min(random.randint(1, 3), len(kinds))):
        at = random.choice([index for index, piece in enumerate(pieces) if piece == kind])
        pieces[at] = random.choice(random.choice((JUNK, kinds)))
    return "".join(pieces).encode()


def _places(value):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, each in items:
        yield value, key
        if isinstance(each, dict | list):
            yield from _places(each)


def cut(content, random):
    at = random.randrange(len(content))
    rest = random.choice((b"", content[at + 1 :], content[at + 40 :]))
    return content[:at] + random.randbytes(random.randint(0, 2)) + rest


def altered(content, random):
    if random.random() < 0.15:
        return cut(content, random)
    data = json.loads(content)
    for _ in range(random.choice((1, 1, 1, 2, 4))):
        if not (places := list(_places(data))):
            break
        # By name first, so that the long lists do not draw all the mutations.
        name = random.choice(sorted({str(key) for _, key in places}))
        parent, key = random.choice([each for each in places if str(each[1]) == name])
        alike = [p[k] for p, k in places if type(p[k]) is type(parent[key])]
        odd_alike = [each for each in ODD if type(each) is type(parent[key])]
        roll = random.random()
        if roll < 0.15:
            del parent[key]
        elif roll < 0.25 and isinstance(parent[key], list):
            parent[key] = parent[key] * random.choice((2, 70))
        else:
            values = alike if roll < 0.55 else odd_alike if roll < 0.85 else ODD
            parent[key] = json.loads(json.dumps(random.choice(values or ODD)))
    return json.dumps(data).encode()
