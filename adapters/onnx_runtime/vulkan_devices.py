"""Which Vulkan drivers are here. The same shader gives other answers under another driver."""

from __future__ import annotations

import ctypes
import struct
from ctypes.util import find_library

_INSTANCE_CREATE_INFO = 1
_MOST = 16


def vulkan_devices() -> str:
    """Each device's name and driver version; empty where there is no Vulkan."""
    if not (library := find_library("vulkan") or find_library("vulkan-1")):
        return ""
    vulkan = ctypes.CDLL(library)
    instance = ctypes.c_void_p()
    create_info = ctypes.create_string_buffer(struct.pack("I", _INSTANCE_CREATE_INFO), 64)
    if vulkan.vkCreateInstance(create_info, None, ctypes.byref(instance)):
        return ""
    count, devices = ctypes.c_uint32(_MOST), (ctypes.c_void_p * _MOST)()
    status = vulkan.vkEnumeratePhysicalDevices(instance, ctypes.byref(count), devices)
    found = []
    for device in devices[: count.value] if status >= 0 else ():
        # VkPhysicalDeviceProperties begins: apiVersion, driverVersion, vendorID, deviceID, type, name[256].
        properties = ctypes.create_string_buffer(4096)
        vulkan.vkGetPhysicalDeviceProperties(ctypes.c_void_p(device), properties)
        driver, name = struct.unpack_from("4xI12x256s", properties)
        title = name.partition(b"\0")[0].decode(errors="replace")
        found.append(f"{title}, driver {driver >> 22}.{driver >> 12 & 0x3FF}.{driver & 0xFFF}")
    vulkan.vkDestroyInstance(instance, None)
    return "; ".join(found)
