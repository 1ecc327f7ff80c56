from farstar.rules.sized_cache import cached_by_size

MEGABYTE = 2**20


def test_a_cache_drops_what_was_used_longest_ago_to_stay_within_its_size():
    made = []

    @cached_by_size(3, lambda result, name, megabytes: megabytes * MEGABYTE)
    def make(name, megabytes):
        made.append(name)

    for name, megabytes in ("a", 1), ("b", 2), ("a", 1), ("c", 1), ("a", 1), ("b", 2):
        make(name, megabytes)
    assert made == ["a", "b", "c", "b"]
    for name, megabytes in ("huge", 9), ("huge", 9), ("a", 1):
        make(name, megabytes)
    assert made[4:] == ["huge", "a"]
