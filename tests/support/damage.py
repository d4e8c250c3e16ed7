"""JSON with one part changed, for fuzzing the loaders."""

import copy

from hypothesis import strategies as st

JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["1O", "8B", "12E", "D", "R", "3-5", "D @1", 0, 1, 2, 48]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def _places(node):
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from _places(node[key])


@st.composite
def damaged(draw, documents):
    data = copy.deepcopy(draw(documents))
    node, key = draw(st.sampled_from(list(_places(data))))
    if draw(st.booleans()):
        node[key] = draw(JSON)
    else:
        del node[key]
    return data
