"""The thread that works out every stream's next message."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from farstar.web.table.moment import Moment

Work = Callable[[Moment], str]

# Drawing is all Python, so one thread is as quick as many and needs only one connection.
_THREAD = ThreadPoolExecutor(1)
# By table: the streams that have been woken since the event loop last handed any over.
_woken: dict[str, list[tuple[Work, asyncio.Future[str]]]] = {}


def paint(table: str, work: Work) -> asyncio.Future[str]:
    """Does the work with the other streams of this table that are woken now, on a moment that is read after."""
    loop = asyncio.get_running_loop()
    if table not in _woken:
        loop.call_soon(_hand_over, loop, table)
    outcome: asyncio.Future[str] = loop.create_future()
    _woken.setdefault(table, []).append((work, outcome))
    return outcome


def _hand_over(loop: asyncio.AbstractEventLoop, table: str) -> None:
    works, outcomes = zip(*_woken.pop(table), strict=True)
    painted = loop.run_in_executor(_THREAD, _paint_all, table, works)
    painted.add_done_callback(partial(_hand_back, outcomes))


def _paint_all(table: str, works: tuple[Work, ...]) -> list[str | Exception]:
    moment, results = Moment(table), list[str | Exception]()
    for work in works:
        try:
            results.append(work(moment))
        except Exception as error:  # It is raised again in its own stream, and must not end the others.
            results.append(error)
    return results


def _hand_back(
    outcomes: tuple[asyncio.Future[str], ...], painted: asyncio.Future[list[str | Exception]]
) -> None:
    for outcome, result in zip(outcomes, painted.result(), strict=True):
        if outcome.cancelled():  # Its page was closed meanwhile.
            continue
        if isinstance(result, Exception):
            outcome.set_exception(result)
        else:
            outcome.set_result(result)
