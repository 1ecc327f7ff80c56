"""The adapters are named as each system names them."""

import ifaddr
import pytest

from farstar.web.server.addresses import own_addresses


def unix(name, ip):
    return ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])


def windows(connection, device, ip):
    return ifaddr.Adapter("{846EE342-7039-11DE-9D20-806E6F6E6963}", device, [ifaddr.IP(ip, 24, connection)])


LINUX = [
    unix("lo", "127.0.0.1"),
    unix("virbr0", "192.168.122.1"),
    unix("docker0", "172.17.0.1"),
    unix("wg0", "192.168.9.2"),
    unix("enp3s0", "192.168.4.4"),
    unix("wlp2s0", "172.20.10.2"),
    unix("wlp2s0", ("fe80::1", 0, 3)),
]
MAC = [
    unix("bridge100", "192.168.64.1"),
    unix("utun4", "10.8.0.2"),
    unix("en5", "169.254.3.3"),
    unix("en0", "10.0.0.7"),
]
WINDOWS = [
    windows("Ethernet 2", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
    windows("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "172.28.0.1"),
    windows("Ethernet 3", "Cisco AnyConnect Virtual Miniport Adapter for Windows x64", "192.168.200.9"),
    windows("Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.7"),
]


@pytest.mark.parametrize(
    ("adapters", "names"),
    [
        (
            LINUX,
            [
                "Wi-Fi (wlp2s0)",
                "Cable (enp3s0)",
                "VPN (wg0)",
                "Virtual network (virbr0)",
                "Virtual network (docker0)",
            ],
        ),
        (MAC, ["Network (en0)", "VPN (utun4)", "Virtual network (bridge100)"]),
        (
            WINDOWS,
            [
                "Wi-Fi",
                "VPN (Ethernet 3)",
                "Virtual network (Ethernet 2)",
                "Virtual network (vEthernet (WSL))",
            ],
        ),
        ([unix("mesh", "100.101.1.2"), unix("br0", "172.16.0.5")], ["Network (br0)", "VPN (mesh)"]),
    ],
    ids=["linux", "mac", "windows", "known by its address"],
)
def test_vpns_and_virtual_machines_come_last_and_each_is_named(monkeypatch, adapters, names):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert [address.name for address in own_addresses()] == names
