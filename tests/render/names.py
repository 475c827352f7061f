"""Names that are hard to draw."""

AWKWARD = {
    "cjk": "山田太郎と김철수",
    "emoji": "🐉🔥👨‍👩‍👧🇫🇷",
    "arabic": "محمد عبد الله",
    "hebrew": "\u202e" + "שלום",
    "devanagari": "अर्जुन",
    "zalgo": "Z" + "\u0351\u036b\u0343\u0489\u0327" * 6 + "o",
    "controls": "a\x00\x1b\n\tb\u200b",
    "surrogate": "x\ud800\U0010ffff\ue900",
    "invisible": "\u200b\u2800\u3164 ",
    "wide": "W" * 32,
    "fullwidth": "\uff37" * 32,
    "ligatures": "\ufdfd" * 32,
    "stacked": "Ẫệ Ǻgjy",
}
