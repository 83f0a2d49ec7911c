interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Deciding
      that the church stands too near the station, Greta lifts it single-handed and
      sets it next to the school. Her strength is quite ordinary. What is going on?\nChoices:
      0 = She has trained for years as a weightlifter.; 1 = She hires a crew with
      a crane to do the lifting.; 2 = She is laying out the buildings of a model village.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2\n\nExplanation: The church is being moved to a new location, which
        is next to the school. The fact that Greta lifts it single-handed and her
        strength is ordinary suggests that she is not physically strong enough to
        move the church by herself. The only plausible explanation is that she is
        laying out the buildings of a model village, where the church and school are
        part of a smaller-scale, scaled-down version of the actual buildings."}}],"created":1798213803,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":92,"prompt_tokens":904,"total_tokens":996,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-9Oyglq676qFHnEgwNofGyJJ6WkEudpa5","timings":{"cache_n":805,"prompt_n":99,"prompt_ms":6572.543,"prompt_per_token_ms":66.38932323232324,"prompt_per_second":15.062662960135826,"predicted_n":92,"predicted_ms":16059.89,"predicted_per_token_ms":176.4823076923077,"predicted_per_second":5.666290366870508}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b0f9334d2da6a1f0ffdbe5b974dccba18c093473a6b58fd30184ea67a5e6f995
  repeat: 0
version: 1
