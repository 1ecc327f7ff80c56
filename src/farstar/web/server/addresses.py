"""This machine's addresses, for phones on the same network. They are listed, never found by contacting a host."""

import re
from dataclasses import dataclass
from ipaddress import ip_address, ip_network

import ifaddr

VPN, VIRTUAL = "VPN", "Virtual network"
# Linux and macOS give a device's name, matched from its start. Windows gives its maker's words. The first fit counts.
KINDS = {
    VPN: r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham|gpd|cscotun)|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi"
    r"|nordlynx|mullvad|proton|warp|anyconnect|pangp|fortinet",
    VIRTUAL: r"^(br-|bridge|virbr|veth|vnic|vmenet|vmnet|vboxnet|lx[cd]br|incusbr|cni)|docker|podman|virtual|vmware",
    "Wi-Fi": r"^wl|wi-?fi|wireless",
    # A Mac's en0 may be either Wi-Fi or a cable.
    "Cable": r"^(eth|en[opsx])",
}
# Tailscale and its like hand these out, whatever they call the adapter.
SHARED_SPACE = ip_network("100.64.0.0/10")


@dataclass(frozen=True)
class Address:
    ip: str
    adapter: str
    kind: str

    @property
    def name(self) -> str:
        """Such as "Wi-Fi (wlan0)"."""
        return self.kind if self.adapter == self.kind else f"{self.kind} ({self.adapter})"


def own_addresses() -> list[Address]:
    """Those that a phone might reach, the likeliest first. It is seldom on a VPN or a virtual network."""
    found = [
        Address(ip.ip, ip.nice_name, _kind(ip.ip, ip.nice_name, adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return sorted(found, key=_unlikeliness)


def _kind(ip: str, *names: str) -> str:
    for kind, pattern in KINDS.items():
        if any(re.search(pattern, name, re.IGNORECASE) for name in names):
            return kind
    return VPN if ip_address(ip) in SHARED_SPACE else "Network"


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    return (
        address.kind == VIRTUAL,
        address.kind == VPN,
        address.kind != "Wi-Fi",
        not address.ip.startswith("192.168."),
        not address.ip.startswith("10."),
    )
