EXAMPLES = {
    "Undo": lambda api: {"receiptId": api.do("UpdateSettings", units="imperial")["receiptId"]},
    "Confirm": lambda api: {"receiptId": api.do("SuggestBreakdown", title="Sleep better")["receiptId"]},
}
