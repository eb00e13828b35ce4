import pytest

from dragons_client.net.own_addresses import worth_telling

ALWAYS = [("lo", "127.0.0.1"), ("lo", "::1"), ("wlan0", "fe80::1%wlan0")]


@pytest.mark.parametrize(
    ("found", "told"),
    [
        ([], ["127.0.0.1"]),
        ([("wlan0", "fd00::5")], ["fd00::5"]),
        ([("eth0", "169.254.3.4")], ["169.254.3.4"]),
        ([("VMware Network Adapter VMnet1", "10.0.0.1"), ("Wi-Fi", "10.1.0.5")], ["10.1.0.5", "10.0.0.1"]),
        ([("bridge100", "10.0.0.1"), ("en0", "10.1.0.5")], ["10.1.0.5", "10.0.0.1"]),
        (
            [("docker0", "172.17.0.1"), ("wlan0", "fd00::5"), ("wlan0", "192.168.1.5")],
            ["192.168.1.5", "172.17.0.1"],
        ),
    ],
)
def test_the_host_is_shown_the_addresses_that_a_friend_could_type_best_first(found, told):
    assert worth_telling(ALWAYS + found) == told
