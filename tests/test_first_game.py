import json


def test_a_person_plays_las_vegas_to_the_end(command):
    typed = "\n1\n2\n3\n4\n5\n6\n" * 200
    done = command("play", "lasvegas", "--seed", 1, "--json", typed=typed)
    assert json.loads(done.stdout)["over"]
