"""A browser's page, worked by the words that are on it."""


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    page.wait_for_load_state()  # a person is never quicker than the next page's scripts


def follow(page, *names):
    for name in names:
        exactly = page.get_by_role("link", name=name, exact=True)
        roughly = page.get_by_role("link", name=name).first
        roughly.wait_for()
        (exactly.first if exactly.count() else roughly).click()
        page.wait_for_load_state()


def fill_in(page, answers):
    """By label. Where several fields share one, the last is meant: the row just added."""
    for label, answer in answers.items():
        field = page.get_by_label(label).last
        if answer is True:
            field.check()
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(label=answer)
        else:
            field.fill(answer)


def submit(page, button, answers):
    fill_in(page, answers)
    press(page, button)


def choose_file(page, label, name, content):
    page.get_by_label(label).set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )
