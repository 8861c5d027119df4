"""Keyboards without Latin letters, whose keys stand for those of a US one in the same places."""

_US = "qwertyuiopasdfghjklzxcvbnm"
# A space is a key that is left as it is.
_OTHERS = (
    "йцукенгшщзфывапролдячсмить",  # Russian
    "           і              ",  # where Ukrainian differs
    " ςερτυθιοπασδφγηξκλζχψωβνμ",  # Greek
    "  קראטוןםפשדגכעיחלךזסבהנמצ",  # Hebrew
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",  # Arabic
)

# SDL's code for a key that writes a letter is that letter's own.
LATIN_CODES = {
    ord(letter): ord(latin)
    for layout in _OTHERS
    for letter, latin in zip(layout, _US, strict=True)
    if letter != " "
}
