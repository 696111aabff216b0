"""One call: operands in, the binding or the user's kernel, outputs back, and what went wrong."""

from __future__ import annotations

import ast
import math
import re
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any

import numpy as np

from opconform.adapters.base import Adapter, CallFailed, Invocation, NoSuchAPI, NotReady
from opconform.adapters.contract import DTYPE_NAMES, Call, Failed, Outcome, Returned, Tensor, carrier
from opconform.adapters.layouts import BUFFERS, fold, full_shape, is_tiled, layout_of, tiling, view_source
from opconform.adapters.messages import describe, one_line
from opconform.adapters.worker.float_mode import FloatMode

_BINDING = "<binding>"
_OF_TYPES = (TypeError, AttributeError, NotImplementedError, ModuleNotFoundError)
"""What a framework raises for a dtype that it does not know, whatever its words."""
_BAD_SIGNATURE = re.compile(
    r"unexpected keyword argument|invalid keyword argument|multiple values for|missing \d* ?required"
    r"|takes .* positional argument|takes no keyword|invalid combination of arguments"
)


class Executor:
    def __init__(self, adapter: Adapter, kernel: Callable[..., Any] | None = None) -> None:
        self.adapter = adapter
        self.kernel = kernel
        self.spoiled = False
        """A call has left this process unfit for another."""
        self.setting_up: Callable[[bool], object] = bool
        """Told when a dtype's first transfer begins and ends. It may import a library, in no call's time."""
        self._names: dict[str, Any] = {"np": np, "inf": math.inf, "nan": math.nan}
        exec(adapter.imports, self._names)
        self._names.update(adapter.vocabulary())
        self._function = lru_cache(4096)(self._compile)
        self._putters: dict[str, Callable[[Any], Any] | str] = {}

    @contextmanager
    def running(self) -> Iterator[None]:
        """Surrounds any number of calls to `run`."""
        with self.adapter.pinned(), np.errstate(all="ignore"), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self._mode = FloatMode()
            yield

    def run(self, call: Call, later: Generator[Call] | None = None) -> Outcome:
        """`later` is read only if the adapter asks for the calls that wait."""
        try:
            return self._run(call, later)
        except CallFailed as failure:
            outcome = Failed(failure.reason, one_line(str(failure)))
        except Exception as error:
            reason = self.adapter.classify(error, call)
            outcome = Failed("error" if reason == "raised" else reason, f"in the adapter: {describe(error)}")
        if outcome.reason != "refused" and not self.adapter.healthy():
            self.spoiled = True
        return outcome

    def _run(self, call: Call, later: Generator[Call] | None) -> Returned:
        function, operands, _ = self._invocation(call)
        try:
            try:
                result, notes = self.adapter.invoke(function, operands, call)
            except NotReady:
                self._prepare(later)
                result, notes = self.adapter.invoke(function, operands, call)
            finally:
                if not self._mode.restore():
                    self.spoiled = True
            if call.writes:
                result = operands[list(call.operands).index(call.writes)]
            # A device reports its errors only when it is waited for.
            outputs = [
                self.adapter.get(value) for value in _unpack(result, 1 if call.writes else call.outputs)
            ]
        except CallFailed:
            raise
        except (Exception, SystemExit) as error:
            raise self._blame(error, call) from None

        for output in outputs:
            if output.dtype not in DTYPE_NAMES:
                raise CallFailed("bad_result", f"returned a tensor of {output.dtype}")
        repeats, modified = 1, []
        for (name, given), operand in zip(call.operands.items(), operands):
            if isinstance(given, Tensor):
                repeats = max(repeats, given.repeats)
                if name != call.writes and not _same(self.adapter.get(operand), given):
                    modified.append(name)
        return Returned(tuple([fold(output, repeats) for output in outputs]), tuple(modified), notes)

    def _invocation(self, call: Call) -> Invocation:
        operands = [self._place(x) if isinstance(x, Tensor) else x for x in call.operands.values()]
        return self.callee(call), operands, call

    def _prepare(self, later: Generator[Call] | None) -> None:
        try:
            self.adapter.prepare(self._invocations(later or ()))
        finally:
            if later:
                later.close()

    def _invocations(self, calls: Iterable[Call]) -> Iterator[Invocation]:
        for call in calls:
            with suppress(Exception):  # The call will fail so again in its own turn.
                yield self._invocation(call)

    def _place(self, tensor: Tensor) -> Any:
        put = self._putter(tensor.dtype)
        array = np.array(tensor.bits, order="C")
        if tensor.repeats > 1:
            array = np.tile(array, tiling(tensor))
        if tensor.layout == "contiguous" or (layout := layout_of(tensor)) == "contiguous":
            return put(array)
        if layout not in self.adapter.views:
            raise CallFailed("refused", f"no {layout} tensors")
        buffer = put(self._function(BUFFERS[layout].format(x="x"), ("x",))(array))
        return self._function(view_source(self.adapter.views[layout], "x", array.shape), ("x",))(buffer)

    def _putter(self, dtype: str) -> Callable[[Any], Any]:
        """Moves an array of this dtype to the device, once a harmless one has been there and back."""
        if dtype not in self._putters:
            sample = Tensor(dtype, np.ones(2, carrier(dtype)))
            put = self._function(self.adapter.put("x", dtype), ("x",))
            self.setting_up(True)
            try:
                self._putters[dtype] = self._refusal_of(sample, put) or put
            finally:
                self.setting_up(False)
        known = self._putters[dtype]
        if isinstance(known, str):
            raise CallFailed("refused", known)
        return known

    def _refusal_of(self, sample: Tensor, put: Callable[[Any], Any]) -> str | None:
        """Why the back end cannot hold a dtype. Raises for a failure that says nothing of the dtype."""
        try:
            back = self.adapter.get(put(sample.bits.copy()))
        except Exception as error:
            reason = self.adapter.classify(error, Call(None, sample.dtype, sample.dtype, {}, {}))
            if reason == "no_memory":
                raise CallFailed(reason, describe(error)) from None
            # Every back end holds float32. A busy or broken device may say anything.
            if sample.dtype == "float32" or not (reason == "refused" or isinstance(error, _OF_TYPES)):
                raise CallFailed("error", f"cannot make a {sample.dtype} tensor: {describe(error)}") from None
            return f"no {sample.dtype} tensors ({describe(error)})"
        return None if _same(back, sample) else f"{sample.dtype} tensors become {back.dtype}"

    def callee(self, call: Call) -> Callable[..., Any]:
        if call.expression is None:
            if self.kernel is None:
                raise CallFailed("error", "there is neither a binding nor a kernel to call")
            return self.kernel
        try:
            return self._function(
                call.expression, (*call.operands, *call.params), call.dtype, call.result_dtype
            )
        except SyntaxError as error:
            raise CallFailed("error", f"the binding is not a Python expression: {error.msg}") from None
        except NoSuchAPI as error:
            raise self._lacking(str(error)) from None

    def _compile(self, expression: str, arguments: tuple[str, ...], *dtypes: str) -> Callable[..., Any]:
        source = f"lambda {', '.join(arguments)}: (\n{expression}\n)"
        used = names_in(expression)
        names = {name: value for name, value in self._names.items() if name in used}
        for name, dtype in zip(("dtype", "result_dtype"), dtypes):
            if name in used and name not in arguments:
                self._putter(dtype)
                names[name] = eval(self.adapter.dtype(dtype), self._names)
        if dtypes:
            _resolve_attributes(expression, {k: v for k, v in names.items() if k not in arguments})
        function: Callable[..., Any] = eval(compile(source, _BINDING, "eval"), names)
        return function

    def _blame(self, error: BaseException, call: Call) -> CallFailed:
        """Tells the framework's faults from the binding's."""
        message = describe(error)
        frame = error.__traceback__
        while frame and frame.tb_next:
            frame = frame.tb_next
        raised_in = frame.tb_frame.f_globals.get("__name__", _BINDING) if frame else ""
        bad_signature = isinstance(error, TypeError) and _BAD_SIGNATURE.search(message)
        if call.expression is None:
            if isinstance(error, NotImplementedError):
                return CallFailed("refused", message)
            if bad_signature and raised_in == Adapter.__module__:
                form = ", ".join([*call.operands, *(f"{name}=..." for name in call.params)])
                return CallFailed("error", f"the kernel is called as fn({form}): {message}")
        reason = self.adapter.classify(error, call)
        if reason == "refused" and call.expression is None:
            # A slip in a kernel can draw any of the framework's messages.
            reason = "raised"
        if reason == "raised" and call.expression is not None:
            if isinstance(error, NoSuchAPI):
                return self._lacking(str(error))
            if bad_signature or (raised_in == _BINDING and isinstance(error, AttributeError)):
                return self._lacking(message)
            if raised_in == _BINDING and isinstance(error, NameError):
                return CallFailed("error", f"in the binding: {message}")
        return CallFailed(reason, message)

    def _lacking(self, message: str) -> CallFailed:
        # A build from source may call itself 0.0.0, and is not an old release.
        if (0, 0) < self.adapter.release < self.adapter.complete_since:
            return CallFailed("absent", f"not in release {self.adapter.version}: {message}")
        return CallFailed("error", f"in the binding: {message}")


def names_in(expression: str) -> set[str]:
    return {node.id for node in ast.walk(_parse(expression)) if isinstance(node, ast.Name)}


def _parse(expression: str) -> ast.AST:
    return ast.parse(f"(\n{expression}\n)", mode="eval")


def _resolve_attributes(expression: str, names: dict[str, Any]) -> None:
    """Finds a missing `torch.foo` before the call, where it cannot be taken for the framework's fault."""
    for node in ast.walk(_parse(expression)):
        root = node
        while isinstance(root, ast.Attribute):
            root = root.value
        if root is not node and isinstance(root, ast.Name) and root.id in names:
            try:
                eval(ast.unparse(node), dict(names))
            except AttributeError:
                raise NoSuchAPI(f"there is no {ast.unparse(node)}") from None


def _unpack(result: Any, count: int) -> Any:
    if count == 1:
        return (result,)
    if not isinstance(result, (tuple, list)) or len(result) != count:
        raise CallFailed("bad_result", f"returned {type(result).__name__}, not {count} tensors")
    return result


def _same(found: Tensor, given: Tensor) -> bool:
    return (
        found.dtype == given.dtype
        and found.bits.shape == full_shape(given)
        and is_tiled(found.bits, given.bits, given.repeats)
    )
