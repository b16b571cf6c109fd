from datetime import UTC, datetime

from playwright.sync_api import expect

from game.pasted.headings import number_on
from tests.browser.test_accessibility import check
from tests.support.chromium import PHONE
from tests.support.times import chat_of, result, zipped


def test_a_familys_chat_becomes_a_league_with_a_coach(open_page):
    todays = number_on(datetime.now(UTC).date())
    ada = open_page("/groups/", **PHONE)
    ada.get_by_label("The group’s name").fill("The Lovelaces")
    ada.get_by_label("Its daily game").select_option("times")
    ada.get_by_label("Your nickname").fill("Ada")
    ada.keyboard.press("Enter")
    ada.get_by_role("link", name="Add a whole chat").press("Enter")
    chat = chat_of(
        *(("Ada", result(todays - ago, 4)) for ago in range(1, 60)),
        *(("+44 7700 900123", result(todays - ago, 3)) for ago in range(1, 50)),
    )
    export = {
        "name": "Chat.zip",
        "mimeType": "application/zip",
        "buffer": zipped({"_chat.txt": chat}),
    }
    ada.get_by_label("The file").set_input_files(export)
    check(ada)
    ada.get_by_role("button", name="Find the results").press("Enter")
    ada.get_by_role("group", name="900123").get_by_label("Their nickname").fill("Gran")
    check(ada)
    ada.keyboard.press("Enter")
    expect(ada.locator(".standings tbody")).to_have_text("1Gran493.0049196 2Ada594.0059177")
    check(ada)

    ada.locator("#text").fill(result(todays, 3) + "\nfuzzy crane their")
    ada.get_by_role("button", name="Add and review").press("Enter")
    expect(ada.locator(".flash")).to_contain_text("is scored in The Lovelaces")
    ada.get_by_role("button", name="Keep this game").press("Enter")
    ada.get_by_role("link", name="See your progress").press("Enter")
    expect(ada.locator("#kept tbody")).to_contain_text(f"Wordle {todays:,}")
    check(ada)
