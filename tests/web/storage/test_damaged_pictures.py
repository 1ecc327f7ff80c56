from io import BytesIO

from PIL import Image

from farstar.adventure import maps


def test_a_picture_that_is_cut_short_is_refused_or_leaves_pages_that_work(referee, ann):
    saved = BytesIO()
    Image.effect_noise((320, 160), 60).save(saved, "PNG")
    chart = maps.set_key(maps.picture_map(saved.getvalue(), "Old mine", 10), (1, 1), "Hall")
    plan = chart.model_dump(mode="json") | {"image": chart.image[:4000]}
    settings = [{"id": "hall", "name": "Hall", "map": "plan"}]
    adventure = {
        "id": "a",
        "system": "frontier",
        "title": "Errand",
        "settings": settings,
        "maps": {"plan": plan},
    }
    sent = referee.send("run", adventure=adventure)
    if sent.status_code == 422:
        assert "Old mine" in sent.text
        return
    for seat in referee, ann:
        page = seat.client.get(f"{seat.url}/story")
        assert page.status_code == 200 and "picture is damaged" in page.text
