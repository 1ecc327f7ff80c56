"""A player at the public address, through Caddy: as it usually is, and set to hold every reply back."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.battlefield import Battle, Finger, ready, stands
from tests.browser.pages import LAPTOP, PHONE, Devices, button, dialog, live, open_log, usable
from tests.web.proxy import Proxy


@pytest.fixture
def tunnel(browser, tmp_path, request):
    """The proxy, the referee's own computer, and a way to open a device elsewhere."""
    with Proxy(tmp_path, getattr(request, "param", "")) as proxy:
        near, far = Devices(browser, proxy.server), Devices(browser, SimpleNamespace(url=proxy.url))
        yield proxy, near, lambda device=PHONE: far.open(device, ignore_https_errors=True)
        for devices in near, far:
            devices.close()
        assert not near.faults + far.faults


def test_a_remote_referee_lets_a_remote_player_in(tunnel):
    proxy, near, elsewhere = tunnel
    referee = proxy.server.campaign()
    home, away, hand = near.open(LAPTOP, host=True), elsewhere(LAPTOP), elsewhere()
    expect(hand.get_by_role("heading", name="By invitation")).to_be_visible()
    away.goto(dialog(home, "Referee from another device").get_by_label("The link", exact=True).input_value())
    button(away, "Sign in as the referee").click()
    expect(away.get_by_text("Playing from afar")).to_be_visible()
    away.goto(f"{referee.url}/players")
    with away.expect_response("**/approval"):
        away.get_by_label("Ask me before anyone new sits down").check()

    hand.goto(away.get_by_label("The link", exact=True).input_value())
    hand.get_by_label("Your own name").fill("Ann")
    hand.keyboard.press("Enter")
    expect(hand.get_by_text("has been asked to let you in")).to_be_visible()
    usable(hand)
    button(away, "Turn them away").click()
    expect(hand.get_by_text("did not let Ann in")).to_be_visible()
    hand.get_by_label("Your own name").fill("Ann")
    button(hand, "Ask to join").tap()
    button(away, "Let them in").dblclick()
    live(hand)
    expect(away.locator("#players li")).to_have_count(1)
    expect(away.locator("#newcomers")).to_be_hidden()
    referee.do("say", text="Welcome aboard")
    expect(open_log(hand)).to_contain_text("Welcome aboard")
    assert hand.evaluate("sessionStorage.polling") is None

    home.reload()
    button(home, "Sign out 1 remote device").click()
    expect(button(home, "Sign out 1 remote device")).to_be_hidden()
    referee.do("say", text="Goodbye")
    expect(away.get_by_role("heading", name="By invitation")).to_be_visible()


@pytest.mark.parametrize("tunnel", ["buffer_responses"], indirect=True)
def test_a_page_polls_where_the_stream_is_held_back(tunnel):
    proxy, near, elsewhere = tunnel
    battle, hand = Battle(proxy.server), elsewhere()
    hand.context.add_cookies([{"name": "farstar_device", "value": battle.ann.token, "url": proxy.url}])
    battle.show(hand)
    assert hand.evaluate("sessionStorage.polling") == "yes"
    screen = battle.show(near.open(LAPTOP, battle.referee))
    Finger(hand).drag((2, 2), (4, 2))
    battle.put(battle.tess, (3, 5))
    for page in screen, hand:
        stands(page, battle.rik, (4, 2))
        stands(page, battle.tess, (3, 5))
    for number in range(12):
        battle.referee.do("say", text=f"Line {number}")
    expect(open_log(ready(hand)).locator(".chat .said")).to_have_text(
        [f"Line {n}" for n in range(11, -1, -1)]
    )
