import re


def test_help_imports_no_command_and_every_command_has_its_own(project):
    project.env["PYTHONPROFILEIMPORTTIME"] = "1"
    top = project.run("mothman", "--help")
    assert "mothman_eval.cli" in top.stderr
    assert not re.search(r"yaml|mothman_eval\.(core|files|project|config)", top.stderr)
    commands = re.findall(r"^    (\w+)", top.stdout, re.MULTILINE)
    assert {"compare", "cassettes"} <= set(commands)
    for command in commands:
        assert f"usage: mothman {command} [-h] " in " ".join(
            project.mothman(command, "-h").stdout.split()
        )
