import pytest

from stead.language.claims import claims_change, only_asks

CLAIMS = """
I've logged your run.
I have gone ahead and added that to your calendar.
Done!
Okay, logged.
Great, all set.
Added yoga as a daily habit.
**Saved** your goals
I’ll remind you at nine.
Let me add that for you.
Logging that now.
Your dentist appointment has been moved to Friday.
Your profile is now updated.
Meditation logged.
Habit created successfully
It's on your calendar.
Your goal is now fat loss.
✅ Run, 5 km
Consider it done.
好的，已为你记录今天的跑步。
我已经把会议改到周五了。
日程添加成功！
你的目标已更新。
"""
HARMLESS = """
Rest for two minutes between heavy sets.
You logged three runs this week.
Your dentist appointment is scheduled for Friday at 09:00.
Adding protein at breakfast helps.
Would you like me to log it?
I can add it to your calendar if you tell me when.
Well done on the streak!
Set a regular bedtime.
I haven't changed anything.
你这周已经跑了三次。
每组之间休息两分钟。
"""


@pytest.mark.parametrize("sentence", CLAIMS.strip().splitlines())
def test_a_claim(sentence):
    assert claims_change(sentence, answers_question=False)


@pytest.mark.parametrize("sentence", HARMLESS.strip().splitlines())
def test_an_answer(sentence):
    assert not claims_change(sentence, answers_question=True)


def test_a_polite_request_is_no_question():
    asked = ["when is the dentist?", "could you add the dentist?", "牙医是什么时候", "能帮我添加牙医吗"]
    assert list(map(only_asks, asked)) == [True, False, True, False]
