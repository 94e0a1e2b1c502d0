from stead.cli.main import app

app(prog_name="stead")
