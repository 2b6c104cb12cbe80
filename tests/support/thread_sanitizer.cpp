// Qt's libraries are not built with the thread sanitizer, so it cannot see their locks, and would
// report all that is handed from thread to thread. This tells it of each hand-over. The linker
// sends our calls to Qt through the wrappers below; see tests/CMakeLists.txt.
#ifdef __SANITIZE_THREAD__
#include <QCoreApplication>
#include <QSemaphore>
#include <QThread>
#include <QThreadPool>

#include <cstdarg>
#include <sanitizer/tsan_interface.h>

#define SF_WRAP(Result, symbol, parameters)                                                        \
    extern "C" Result __real_##symbol parameters;                                                  \
    extern "C" Result __wrap_##symbol parameters

namespace {
/// Carries a call to its thread, and destroys it there too.
struct Envelope : QtPrivate::QSlotObjectBase {
    explicit Envelope(QSlotObjectBase* carried) : QSlotObjectBase(handle), inner(carried) {}

    [[gnu::no_sanitize("thread")]] static void
    handle(int what, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*result*/)
    {
        auto* self = static_cast<Envelope*>(base);
        __tsan_acquire(self);
        if (QSlotObjectBase* call = self->inner; call != nullptr) {
            self->inner = nullptr;
            if (what == Call)
                call->call(receiver, arguments);
            call->destroyIfLastRef();
        }
        if (what == Destroy)
            delete self;
    }

    QSlotObjectBase* inner;
};
} // namespace

// QMetaObject::invokeMethod
SF_WRAP(
    bool,
    _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv,
    (QObject * receiver, QtPrivate::QSlotObjectBase* slot, int type, void* result))
{
    slot = new Envelope(slot);
    __tsan_release(slot);
    return __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
        receiver, slot, type, result);
}

// QThreadPool::start
SF_WRAP(void, _ZN11QThreadPool5startESt8functionIFvvEEi,
        (QThreadPool * pool, std::function<void()> work, int priority))
{
    struct Job : QRunnable {
        QThreadPool* pool = nullptr;
        std::function<void()> work;

        [[gnu::no_sanitize("thread")]] void run() override
        {
            __tsan_acquire(this);
            std::exchange(work, {})();
            __tsan_release(pool);
        }

        [[gnu::no_sanitize("thread")]] ~Job() override = default;
    };

    auto* job = new Job; // The pool deletes it.
    job->pool = pool;
    job->work = std::move(work);
    __tsan_release(job);
    pool->start(job, priority);
}

// QThreadPool::waitForDone
SF_WRAP(bool, _ZN11QThreadPool11waitForDoneEi, (QThreadPool * pool, int milliseconds))
{
    const bool done = __real__ZN11QThreadPool11waitForDoneEi(pool, milliseconds);
    __tsan_acquire(pool);
    return done;
}

// QThread::quit
SF_WRAP(void, _ZN7QThread4quitEv, (QThread * thread))
{
    __tsan_release(thread);
    __real__ZN7QThread4quitEv(thread);
}

// QThread::wait
SF_WRAP(bool, _ZN7QThread4waitE14QDeadlineTimer, (QThread * thread, QDeadlineTimer deadline))
{
    const bool done = __real__ZN7QThread4waitE14QDeadlineTimer(thread, deadline);
    __tsan_acquire(thread);
    return done;
}

// QSemaphore::release
SF_WRAP(void, _ZN10QSemaphore7releaseEi, (QSemaphore * semaphore, int count))
{
    __tsan_release(semaphore);
    __real__ZN10QSemaphore7releaseEi(semaphore, count);
}

// QSemaphore::tryAcquire
SF_WRAP(bool, _ZN10QSemaphore10tryAcquireEii, (QSemaphore * semaphore, int count, int milliseconds))
{
    const bool acquired = __real__ZN10QSemaphore10tryAcquireEii(semaphore, count, milliseconds);
    __tsan_acquire(semaphore);
    return acquired;
}

extern "C" int __clone(int (*)(void*), void*, int, void*, ...);

/// Qt starts a process in the parent's memory. The sanitizer's own `clone` takes that for a fork,
/// and then lets the parent start no more threads.
extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    auto* descriptor = va_arg(rest, int*);
    va_end(rest);
    return __clone(start, stack, flags, argument, descriptor, nullptr, nullptr);
}

/// What Qt does with its own memory is ordered by locks that cannot be seen either.
extern "C" const char* __tsan_default_suppressions()
{
    return "race_top:pthread_cond_wait\ncalled_from_lib:libQt6Test.so\ncalled_from_lib:libQt6Core."
           "so\ncalled_from_lib:libQt6Gui.so\ncalled_from_lib:libglib-2."
           "0.so\n";
}
#endif
