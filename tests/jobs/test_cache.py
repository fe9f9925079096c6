import asyncio

from bot.jobs.cache import Results


async def test_results_are_bounded_by_size_and_the_least_recently_used_goes():
    results = Results(10, size_of=len)
    for key in "abac":
        await results.of(key, lambda: asyncio.sleep(0, bytes(4)))
    assert set(results) == {"a", "c"}


async def test_a_failure_is_tried_again_by_the_next_in_line_whose_result_is_shared():
    results, tries = Results(1), []

    async def work():
        tries.append(1)
        await asyncio.sleep(0)
        return 1 / (len(tries) - 1)

    asked = (results.of("key", work) for _ in range(3))
    failure, *others = await asyncio.gather(*asked, return_exceptions=True)
    assert isinstance(failure, ZeroDivisionError) and others == [1, 1]


async def test_a_result_larger_than_the_cache_is_given_but_not_kept():
    results = Results(10, size_of=len)
    assert await results.of("key", lambda: asyncio.sleep(0, bytes(11))) == bytes(11)
    assert not results
