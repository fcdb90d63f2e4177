# demos/littles-law.ts
"More threads than the traffic needs, so no task has to wait.": "线程数多于流量所需，所以任务都不用排队。"
"Count half-way between two arrivals, once the pool has filled.": "等线程池进入稳态后，在两次到达的正中间计数。"

# demos/overflow-threads.ts
"the database has stalled": "数据库卡住了"
"so that the demo can end": "好让演示能够结束"
"Wait until every export has either started or been queued.": "等到每个导出任务都已开始或已入队。"

# demos/sweep-computing.ts (both are in sweep-waiting.ts too)
"Start every thread first, so that start-up is not measured.": "先启动所有线程，以免把启动耗时算进去。"
"The CPU time that the jobs asked for, over what the machine had.": "任务需要的 CPU 时间，除以机器能提供的 CPU 时间。"

# demos/sweep-waiting.ts
"On average a job waits three times as long as it computes.": "平均而言，任务的等待时间是计算时间的三倍。"

# demos/waiting-on-own-pool.ts
"Whatever is unfinished after two seconds is cancelled.": "两秒后还没完成的任务都会被取消。"

# demos/worker-race.ts
"Each contestant runs 32 tiny tasks, four at a time.": "每种方案都运行 32 个很小的任务，每次四个。"

# playground/1-burst.ts
"A burst through a small pool": "小线程池遇上突发流量"
"Try 4. Which orders start first now?": "改成 4 试试。现在哪些订单先开始？"
"Try 100. Does the pool grow?": "改成 100，还会扩容吗？"

# playground/2-futures.ts
"Futures: results, failures and time-outs": "Future：结果、失败与超时"
"Try 1.": "改成 1 试试。"
"Try false. Does the pool still terminate in time?": "改成 false 试试。线程池还能按时终止吗？"

# playground/3-back-pressure.ts
"Back-pressure: a fast producer and a full pool": "背压：生产者太快，线程池已满"
"Try new ThreadPoolExecutor.DiscardOldestPolicy(). Which rows survive?": "试试 new ThreadPoolExecutor.DiscardOldestPolicy()。哪些行能留下？"

# playground/4-connections.ts
"Six threads, two connections": "六个线程，两个连接"
"Try 12. Is it any faster?": "改成 12 试试。会更快吗？"
"Then try 6.": "再把这里改成 6 试试。"

# playground/5-spring.ts
"Spring's executor, with a request context": "Spring 的线程池与请求上下文"
"Try without the decorator. Who gets the receipts?": "去掉装饰器试试。收据会发给谁？"
"Try false. How many are sent?": "改成 false 试试。能发出去几份？"

# java/AbandonedPools.java
"the fault": "问题在这里"
"without this, those threads keep the JVM running": "少了这一行，那些线程会让 JVM 无法退出"

# java/ContextOnPoolThreads.java
"on the submitting thread": "在提交线程上"
"on the running thread": "在运行任务的线程上"
"Each call submits a task as customer-17, and then one as customer-42,": "每次调用都向单线程的线程池先后提交两个任务，身份分别是"
"to a pool of one thread. It prints the user that each task saw.": "customer-17 和 customer-42，并打印每个任务看到的用户。"

# java/CpuSizedPool.java
"As -Dpricing.cpus=4 would.": "相当于 -Dpricing.cpus=4。"
"Integer division rounds a cap down.": "整数除法会把上限向下取整。"

# java/ExecutionOrder.java
"hold the thread": "占住线程"

# java/MeasuredPool.java
"on the caller's thread": "在调用方的线程上"
"on the pool's thread": "在线程池的线程上"

# java/PeriodicTaskStops.java
"Few programs ever make this call.": "很少有程序会调用它。"

# java/PoolParameters.java (parameter names stay as they are)
"corePoolSize": "corePoolSize"
"maximumPoolSize": "maximumPoolSize"
"keepAliveTime and its unit": "keepAliveTime 及其单位"
"workQueue": "workQueue"
"threadFactory": "threadFactory"
"handler": "handler"

# java/PoolParametersInSpring.java
"for a bean, the container does this": "如果是 Bean，这一步由容器完成"

# java/ReadThreadDump.java
"main holds its lock": "它要的锁被 main 持有"
"a fourth thread, with no task": "第四个线程，没有任务"

# java/RejectionCauses.java
"Prints the end of the exception's message.": "打印异常消息的末尾部分。"

# java/SocketOutlivesCancel.java
"The pool has one thread, and the server never replies.": "线程池只有一个线程，而服务器永远不会响应。"

# java/SpringAsyncThreads.java
"Each method answers with the name of the thread that it ran on.": "每个方法都返回运行它的线程的名字。"

# java/SpringCounterRace.java
"The handler's counting, with a pause between the test and the reset.": "拒绝处理器的计数逻辑，在判断和重置之间加了一次停顿。"

# java/SpringReviewedBean.java
"take your own sizes from your traffic": "请根据你自己的流量确定大小"
"a LongAdder that is never reset": "从不重置的 LongAdder"

# java/StarvationDeadlock.java
"makes the pages overlap": "让各页面任务同时运行"

# java/StopInTwoRounds.java
"Let the caller see why.": "让调用方知道原因。"
"Ends only if it is interrupted.": "只有被中断才会结束。"

# java/TomcatGrowsFirst.java
"Without this it is an ordinary queue.": "少了这一行，它就是普通队列。"
"Let Tomcat's idle core threads pick up the first two tasks.": "等 Tomcat 空闲的核心线程取走前两个任务。"

# java/TrafficSizedBean.java
"In a bean, the container calls this.": "如果是 Bean，由容器来调用。"

# java/TrafficSizedPool.java
"Little's law with a quarter added, rounded up.": "利特尔法则的结果再加四分之一，向上取整。"
"Two ways to get 100 a second x 70 ms = 7 threads wrong.": "每秒 100 个 x 70 ms = 7 个线程，下面是两种算错的写法。"

# java/VirtualThreadLimit.java
"close() waits for the tasks": "close() 会等待任务结束"

# java/WhereFailuresGo.java
"The handler is not called.": "不会调用异常处理器。"

# assignments/how-pools-work.yaml
"How pools work": "线程池的工作原理"
"The mechanics of a pool, from its first thread to its shutdown.": "线程池的运作机制，从第一个线程到最后关闭。"

# assignments/onboarding.yaml
"Onboarding": "新人入门"
"What an engineer needs before changing a pool in production, ending with an incident to diagnose.": "工程师改动生产环境的线程池之前需要掌握的内容，最后要诊断一次故障。"

# assignments/pools-in-production.yaml
"Pools in production": "生产环境中的线程池"
"Size a pool, keep it out of trouble, and repair one that is failing.": "为线程池做容量规划，让它远离故障，再修好一个出了问题的线程池。"
