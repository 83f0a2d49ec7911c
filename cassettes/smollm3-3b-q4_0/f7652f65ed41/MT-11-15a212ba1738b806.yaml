interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Working
      at a steady pace, one cut at a time, Ilse takes six minutes to saw a plank into
      three pieces. How long does she take to saw a plank like it into six pieces
      with the same kind of cut?\nChoices: 0 = Eighteen minutes.; 1 = Twelve minutes.;
      2 = Nine minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because cutting into three pieces takes six minutes, so cutting into
        six pieces should take less time. Choice 1 fails, because cutting into six
        pieces would require more cuts than three pieces. Choice 2 fits, because cutting
        into six pieces requires three cuts, which is half the number of cuts needed
        for three pieces. Since each cut takes six minutes, three cuts would take
        3 * 6 = 18 minutes, but this is not the correct answer. The correct answer
        is actually 9 minutes, because Ilse is cutting the plank into six pieces,
        which requires three cuts. However, the time for each cut is the same, so
        the total time is 3 cuts * 6 minutes per cut = 18 minutes. But the question
        asks for the time to saw a plank like it into six pieces, which is the same
        as sawing a plank into three pieces, but with three cuts instead of two. Since
        each cut takes six minutes, the total time is 3 * 6 = 18 minutes. However,
        the answer is not among the choices provided. The correct answer is 18 minutes,
        but since it''s not an option, the answer must be 3. The answer is 3."}}],"created":1798275347,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":252,"prompt_tokens":1328,"total_tokens":1580,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-sj5jy58ieY0pJpMUqmVJPkVDpi1Mptxd","timings":{"cache_n":1243,"prompt_n":85,"prompt_ms":3537.749,"prompt_per_token_ms":41.62057647058823,"prompt_per_second":24.026577351869793,"predicted_n":252,"predicted_ms":145431.617,"predicted_per_token_ms":579.4088326693227,"predicted_per_second":1.725897058546767}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 15a212ba1738b806f17567d367904ce494c22dac9701b0290217675ca1c4c4ee
  repeat: 0
version: 1
