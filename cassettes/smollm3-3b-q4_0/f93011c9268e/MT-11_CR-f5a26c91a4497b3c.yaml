interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lamp
      posts stand at equal gaps along a straight road. Walking steadily, Bram takes
      four minutes from the first post to the third. How long does he take from the
      first post to the sixth?\nChoices: 0 = Eight minutes.; 1 = Six minutes.; 2 =
      Twelve minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: Bram takes 4 minutes from the first post to the
        third post. Since the posts are equally spaced, the distance between each
        post is the same. Therefore, the time between each post is also the same.
        From the first post to the third post, there are two intervals. So, the time
        between each post is 4 minutes / 2 = 2 minutes. To get from the first post
        to the sixth post, there are five intervals. Therefore, the total time is
        5 intervals * 2 minutes = 10 minutes. However, the given choices do not include
        10 minutes. The closest option is 8 minutes, but that is not correct. The
        correct answer is not among the choices, so the answer is 0."}}],"created":1798216211,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":160,"prompt_tokens":865,"total_tokens":1025,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-6sfWrnbJ77mhIf10yxFSlwzYdIABAAou","timings":{"cache_n":788,"prompt_n":77,"prompt_ms":5216.571,"prompt_per_token_ms":67.74767532467533,"prompt_per_second":14.760654077170617,"predicted_n":160,"predicted_ms":29699.65,"predicted_per_token_ms":186.79025157232707,"predicted_per_second":5.353598443079296}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f5a26c91a4497b3c2467fd91c73cbd1edc754909aa118ca3a6b3deb669b94cb0
  repeat: 0
version: 1
