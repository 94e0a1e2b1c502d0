EXAMPLES = {"UpdateSettings": lambda api: {"units": "imperial", "timezone": "Asia/Tokyo"}}
