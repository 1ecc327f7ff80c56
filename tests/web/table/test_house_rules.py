def test_a_wizard_already_begun_follows_the_campaigns_packs(referee, ann):
    draft = ann.client.post(f"/drafts/new?table={ann.campaign}").url
    ann.client.post(draft, data={"throw": "all"})
    race = f"/drafts/{draft.path.split('/')[2]}/steps/race"
    before = ann.client.get(race).text
    assert "Vrusk" in before
    assert "Tessarine" not in before
    assert ann.client.post(f"{ann.url}/packs", data={"example": "tessarine"}).status_code == 403
    referee.client.post(f"{referee.url}/packs", data={"example": "tessarine"})
    assert "Tessarine" in ann.client.get(race).text
    assert "Typical Tessarine" in referee.client.get(f"{referee.url}/fight/foes").text


def test_a_table_is_corrected_in_the_form_and_a_slip_is_refused(referee, ann):
    form = f"{referee.url}/correct?kind=table&key=base-score"
    assert "01-10 | 30" in referee.client.get(form).text
    assert ann.client.get(form).status_code == 403
    slip = referee.client.post(form, data={"field-rows": "01-50 | 40\n51-00 | high"})
    assert (slip.status_code, "whole number" in slip.text) == (422, True)
    assert referee.client.post(form, data={"field-rows": "01-00 | 64"}).status_code == 200
    assert ann.get(f"/characters/{ann.quick(race='human')}")["values"]["LOG"]["value"] == 64
