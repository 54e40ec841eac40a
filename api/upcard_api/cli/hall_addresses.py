"""The addresses at which phones on the local network may find this machine."""

import re
import socket
from ipaddress import ip_address

import ifaddr

_VIRTUAL = re.compile(r"virtual|vbox|vmware|vmnet|wsl|hyper-v|docker|^(br-|veth|virbr)", re.I)
_OUTSIDE = ("192.0.2.1", 9)
"""Kept for documentation, so only the default route leads to it."""


def hall_addresses() -> list[str]:
    """The likeliest first: the default route's, then real adapters, then a home router's range."""
    virtual = {
        each.ip: bool(_VIRTUAL.search(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _reachable(each.ip)
    }
    routed = _default_route() if len(virtual) > 1 else None
    return sorted(
        virtual, key=lambda ip: (ip != routed, virtual[ip], not ip.startswith("192.168."))
    )


def _reachable(address: str) -> bool:
    parsed = ip_address(address)
    return not (parsed.is_loopback or parsed.is_link_local)


def _default_route() -> str | None:
    """Connecting a UDP socket sends nothing: the system only picks the address to send from."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_OUTSIDE)
            return str(probe.getsockname()[0])
    except OSError:
        return None
