import pytest

from stead.language.numbers import Number, find_numbers, with_digits


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Twenty-one pages", "21 pages"),
        ("a hundred and five kilos", "105 kilos"),
        ("two thousand three hundred calories", "2300 calories"),
        ("fifteen hundred", "1500"),
        ("10 thousand steps", "10000 steps"),
        ("eighty one point four", "81.4"),
        ("two and a half litres", "2.5 litres"),
        ("1½ hours", "1.5 hours"),
        ("nine thirty", "9 30"),
        ("62,5 kg and 1,200 kcal", "62.5 kg and 1200 kcal"),
        ("8,8,6", "8,8,6"),
        ("at 07:05 on 2026-03-01", "at 07:05 on 2026-03-01"),
        ("someone often said the second one", "someone often said the second one"),
        ("二十五页", "25页"),
        ("一百五和一百零五", "150和105"),
        ("一万两千步，1.5万步", "12000步，15000步"),
        ("五千米，七十千克", "5千米，70千克"),
        ("三点五公里", "3.5公里"),
        ("三点五十", "3点50"),
        ("二〇二六年", "2026年"),
        ("周三一起吃三文鱼", "周三一起吃三文鱼"),
        ("每周三次，一周五天", "每周3次，1周5天"),
        ("１７８", "178"),
    ],
)
def test_numbers_become_digits(text, expected):
    assert with_digits(text) == expected


def test_spans_point_into_the_text():
    assert find_numbers("ran five km in 24,5") == [Number(4, 8, 5), Number(15, 19, 24.5)]


def test_an_endless_run_of_digits_is_no_number():
    assert find_numbers("9" * 400) == []
