from feedback_node.listening.classifier import Classifier
from feedback_node.parameters import FeedbackParameters


def test_a_fit_that_was_cut_short_on_disk_is_made_again(tmp_path, monkeypatch):
    folder = FeedbackParameters().intent_files().folder()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    ranking = Classifier(folder).rank("what is next")
    (file,) = tmp_path.rglob("*.npy")
    whole = file.read_bytes()
    file.write_bytes(whole[:3000])
    assert Classifier(folder).rank("what is next") == ranking
    assert (ranking[0][0], file.read_bytes()) == ("next", whole)
